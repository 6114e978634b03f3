"""From a margin to the wounds on a track. Nothing here rolls dice or reads the campaign.

The order is: margin, defensive dice, band, severity shifts, ignoring, cascading.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity, Track, Wound
from utopia_nb.games.utopia.rules.characters.wounds import cascade, severity_of


@dataclass(frozen=True)
class Blow:
    """How a hit turns its margin into wounds."""

    shift: int = 0
    """Levels of severity added, or taken away."""
    count: int = 1
    """How many wounds of that severity it deals."""
    fixed: Severity | None = None
    """The severity whatever the margin, which nothing shifts."""
    extra: tuple[Severity, ...] = ()
    """Further wounds for anyone it wounds."""
    rampage: bool = False
    """A severe or worse wound brings a light one, on any foe."""

    def severity(self, margin: int) -> Severity | None:
        """The wound for a margin. Shifts stop at debilitating, and below light is no wound."""
        band = severity_of(margin)
        if band is None or self.fixed:
            return band and self.fixed
        rank = SEVERITIES.index(band) + self.shift
        return SEVERITIES[min(rank, 3)] if rank >= 0 else None

    def wounds(self, margin: int) -> list[Severity]:
        """Every wound that the target takes, before cascading."""
        severity = self.severity(margin)
        return [*[severity] * self.count, *self.extra] if severity else []

    def rampages(self, margin: int) -> bool:
        """Whether the hit earns Rampage's light wound."""
        return self.rampage and at_least(self.severity(margin), "severe")


def at_least(severity: Severity | None, floor: Severity) -> bool:
    """Whether there is a wound, and it is this bad or worse."""
    return severity is not None and SEVERITIES.index(severity) >= SEVERITIES.index(floor)


def is_down(wounds: Iterable[Wound]) -> bool:
    """Whether a track holds a debilitating wound."""
    return any(wound.severity == "debilitating" for wound in wounds)


def marked(
    wounds: Sequence[Wound], dealt: Iterable[Severity], track: Track = "body"
) -> tuple[Wound, ...]:
    """A track after the wounds of one attack, which cascade and stop at the knockout."""
    after = list(wounds)
    for severity in dealt:
        if not is_down(after):
            after.append(cascade(after, Wound(severity=severity, track=track)))
    return tuple(after)


def group_dice(count: int) -> int:
    """The d6s that numbers add to a difficulty: one for every two beyond the first."""
    return (count - 1) // 2
