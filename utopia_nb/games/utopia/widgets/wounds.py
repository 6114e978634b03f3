"""A track of wounds as rows of boxes, for the sheets, the status strip and a fight."""

from typing import Any, NamedTuple

from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity, Track, Wound
from utopia_nb.games.utopia.rules.characters.wounds import WOUND_LIMIT

MARGINS = dict(zip(SEVERITIES, ("1–5", "6–10", "11–15", "16+"), strict=True))
"""By how much a roll must win or lose for each severity."""


class WoundTrack(NamedTuple):
    """One track, given the wounds on both."""

    wounds: tuple[Wound, ...]
    name: Track

    @property
    def summary(self) -> str:
        """Its wounds in words."""
        return ", ".join(w.severity for w in self.wounds if w.track == self.name) or "none"

    @property
    def boxes(self) -> dict[Severity, list[Wound | None]]:
        """Each severity's boxes, with the wound that fills each."""
        rows: dict[Severity, list[Wound | None]] = {}
        for severity in SEVERITIES:
            marked = [w for w in self.wounds if (w.track, w.severity) == (self.name, severity)]
            size = 1 if severity == "debilitating" else WOUND_LIMIT
            rows[severity] = [*marked, *[None] * (size - len(marked))]
        return rows

    def letter(self, wound: Wound | None) -> str:
        """What the book's sheet has in a box."""
        return "" if not wound else "R" if wound.radiation else "X" if self.name == "body" else "O"

    def toggled(self, severity: Severity, wound: Wound | None) -> list[dict[str, Any]]:
        """The wounds after a click on a box."""
        wounds = [each.model_dump() for each in self.wounds]
        if wound is None:
            return [*wounds, {"severity": severity, "track": self.name}]
        wounds.remove(wound.model_dump())
        return wounds


def both_tracks(wounds: tuple[Wound, ...]) -> list[WoundTrack]:
    """The body's track, and the ego's."""
    return [WoundTrack(wounds, "body"), WoundTrack(wounds, "ego")]
