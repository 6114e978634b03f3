"""The body and ego wound tracks."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from utopia_nb.core.content.effects import Effect, Source, Sourced
from utopia_nb.core.names import plural
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Words
from utopia_nb.games.utopia.rules.characters.bodies import bodiless
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity, Track, Wound
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import effects_on, pay_for, uses_left
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook, solvable_unless

WOUND_LIMIT = 2
BAND = 5

postponing: Hook[[UtopiaPlay, Wound], bool] = RoundHook()
"""A rule that returns True keeps the wound off the sheet, and answers for it later."""
wound_taken: Hook[[UtopiaPlay, Wound], None] = RoundHook()
aftermath: Hook[[UtopiaPlay], None] = Hook()
"""At the end of a rule that may have dealt a wound, but is not part of a fight."""


@solvable_unless(lambda duel: any(effects_on(duel.play, Ignore, tags) for tags in duel.wounds))
class Ignore(Effect):
    """Ignores a wound whose tags fit: its track, its severity and what dealt it."""

    does: str = "ignore wound"

    @property
    def always(self) -> bool:
        """Whether it works by itself; one that costs a use is offered."""
        return not self.uses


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


def shielded(play: UtopiaPlay, hazard: str) -> bool:
    """Whether the character is proof against "gas", "radiation" or the "environment"."""
    if bodiless(play) or (hazard == "gas" and play.character.cybernetic):
        return True
    return any(each.effect.always for each in effects_on(play, Ignore, {hazard}))


def take_wound(
    play: UtopiaPlay, wound: Wound, cause: str = "", tags: Iterable[str] = ()
) -> Wound | None:
    """Mark a wound on the acting character, with all that follows, and return it as it landed.

    `tags` say what dealt it, for gear that ignores some wounds.
    """
    character = play.character
    if character.dead or (wound.track == "ego" and character.debilitated("ego")):
        return None
    if wound.track == "body" and bodiless(play):
        play.remark(f"{character.name} has no body to wound", "effect")
        return None
    if ignored(play, wound, effects_on(play, Ignore, tags_of(wound, tags))):
        return None
    landed = cascade(character.wounds, wound)
    if not any(postponing(play, landed)):
        notes = [cause, f"cascaded from {wound.severity}" if landed != wound else ""]
        mark_wound(play, landed, ", ".join(filter(None, notes)))
    wound_taken(play, landed)
    return landed


def wound_by(play: UtopiaPlay, margin: int, cause: str) -> None:
    """Take the body wound for a margin, if it is above 0."""
    if severity := severity_of(margin):
        take_wound(play, Wound(severity=severity), cause)


def mark_wound(play: UtopiaPlay, wound: Wound, cause: str) -> None:
    """Write a wound on the sheet as it is."""
    character = play.character
    already_down = character.debilitated(wound.track)
    play.update(wounds=(*character.wounds, wound), dead=already_down)
    why = f" ({cause})" if cause else ""
    play.remark(f"{wound.severity.capitalize()} {wound.track} wound{why}", "effect")
    if already_down:
        play.remark(f"{character.name} dies.", "warning")
    elif wound.severity == "debilitating":
        state = "falls unconscious" if wound.track == "body" else "is shaken for the week"
        play.remark(f"{character.name} {state}.", "warning")


def tags_of(wound: Wound, cause: Iterable[str]) -> set[str]:
    """What an effect that ignores wounds can look for."""
    return {*cause, wound.track, wound.severity, *["radiation"] * wound.radiation}


def ignored(play: UtopiaPlay, wound: Wound, found: Sequence[Sourced[Ignore]]) -> bool:
    """Whether one of these effects stops a wound. Those that cost a use are offered."""
    guard = next((each for each in found if each.effect.always), None)
    ready = {e.source.name: e for e in found if uses_left(play, e.source) != 0}
    if ready and not guard and not play.character.debilitated("body"):
        offers = [
            Option(name=name, hint=f"Ignore it. {uses_hint(play, each.source)}")
            for name, each in ready.items()
        ]
        question = f"{play.character.name} is about to take a {wound.severity} wound."
        guard = ready.get(play.ask("ignore", question, [*offers, Option(name="take it")]))
    if guard:
        pay_for(play, [guard])
        play.remark(f"{guard.source.name} stops a {wound.severity} wound", "effect")
    return guard is not None


def uses_hint(play: UtopiaPlay, source: Source) -> str:
    """What an option says of the weekly uses that it would draw on."""
    left = uses_left(play, source)
    return "" if left is None else f"{plural(left, 'use')} left this week."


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
    cause: Annotated[Words, Input("From what")] = "",
    *,
    severity: Severity = "light",
    track: Track = "body",
) -> None:
    """Take a wound that the story calls for. It cascades like any other."""
    take_wound(play, Wound(severity=severity, track=track), cause)
    aftermath(play)
