"""The body and ego wound tracks."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from utopia_nb.core.prompts import Option
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.character import SEVERITIES, Severity, Track, Wound
from utopia_nb.games.utopia.game import UtopiaPlay, rule

WOUND_LIMIT = 2
BAND = 5


def severity_of(margin: int) -> Severity | None:
    """The wound for a margin: 1-5 light, 6-10 medium, 11-15 severe, 16 or more debilitating."""
    return SEVERITIES[min((margin - 1) // BAND, 3)] if margin > 0 else None


def cascade(wounds: Sequence[Wound], wound: Wound) -> Wound:
    """The wound as it lands: past two of a severity it moves up, and the unconscious die."""
    marked = [each.severity for each in wounds if each.track == wound.track]
    rank = 3 if "debilitating" in marked else wound.rank - 1
    while rank < 3 and marked.count(SEVERITIES[rank]) >= WOUND_LIMIT:
        rank += 1
    return wound.model_copy(update={"severity": SEVERITIES[rank]})


def take_wound(play: UtopiaPlay, wound: Wound, cause: str = "") -> None:
    """Mark a wound on the acting character, with all that follows from it."""
    character = play.character
    already_down = character.debilitated(wound.track)
    if character.dead or (already_down and wound.track == "ego"):
        return
    landed = cascade(character.wounds, wound)
    play.update(wounds=(*character.wounds, landed), dead=already_down)
    notes = [cause, f"cascaded from {wound.severity}" if landed != wound else ""]
    why = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    play.remark(f"{landed.severity.capitalize()} {landed.track} wound{why}", "effect")
    if already_down:
        play.remark(f"{character.name} dies.", "warning")
    elif landed.severity == "debilitating":
        state = "falls unconscious" if landed.track == "body" else "is shaken for the week"
        play.remark(f"{character.name} {state}.", "warning")


def treatable(play: UtopiaPlay, severities: Iterable[Severity] = SEVERITIES) -> list[Wound]:
    """The body wounds of these severities that ordinary healing reaches, worst first."""
    allowed = set(severities)
    wounds = [w for w in play.character.wounds if w.track == "body" and not w.radiation]
    return sorted((w for w in wounds if w.severity in allowed), key=lambda w: -w.rank)


def pick_wound(play: UtopiaPlay, wounds: Sequence[Wound]) -> Wound:
    """Ask which of these wounds to treat, suggesting the first."""
    by_severity: dict[str, Wound] = {wound.severity: wound for wound in wounds}
    offers = [Option(name=severity) for severity in by_severity]
    return by_severity[play.ask("wound", "Which wound?", offers, wounds[0].severity)]


def heal(play: UtopiaPlay, wound: Wound) -> None:
    """Take one wound off the sheet."""
    wounds = list(play.character.wounds)
    wounds.remove(wound)
    play.update(wounds=wounds)
    play.remark(f"{wound.severity.capitalize()} wound healed", "effect")


@rule("Upkeep", title="Suffer a wound", timing="any")
def suffer_wound(
    play: UtopiaPlay,
    cause: Annotated[str, Input("From what")] = "",
    *,
    severity: Severity = "light",
    track: Track = "body",
) -> None:
    """Take a wound that the story calls for. It cascades like any other."""
    take_wound(play, Wound(severity=severity, track=track), cause)
