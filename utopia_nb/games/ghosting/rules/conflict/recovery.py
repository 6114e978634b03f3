"""Recovering from consequences."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, Severity
from utopia_nb.games.ghosting.rules.characters.figures import Track
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.conflict.stress import (
    ABSORBS,
    HEALS_OVER,
    Hit,
    consequences_of,
    open_slots,
    suffer,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import overcome_at
from utopia_nb.games.ghosting.rules.rolls.checks import How, Side, companions
from utopia_nb.games.ghosting.rules.scenes.framing import ENDINGS, scene_closing
from utopia_nb.story.world.deeds import record_deed

TREATED_WITH = {"physical": "Bio", "mental": "Read", "standing": "Friend"}
ON_YOURSELF = 2


def untreated(play: GhostingPlay) -> list[Option]:
    """The consequences whose recovery has not started, the character's own first."""
    hurts = (a for a in play.state.all(Aspect) if a.severity and not a.healing)
    hurts = (hurt for hurt in hurts if play.state.has(hurt.on))
    options = []
    for hurt in sorted(hurts, key=lambda hurt: hurt.on != play.who):
        whose = "" if hurt.on == play.who else f"{play.figure(hurt.on).name}: "
        options.append(Option(name=hurt.id, label=f"{whose}{hurt.name} ({hurt.severity})"))
    return options


@rule("Recovery", title="Treat a consequence", tags=["lead"], offered=untreated)
def treat(
    play: GhostingPlay,
    consequence: Annotated[Name, Input("Consequence", untreated)],
    *,
    healer: Annotated[Line, Input("Treated by", companions, hint="Me")] = "",
    how: How,
) -> None:
    """Start a recovery with Bio, or Read for the mind. On yourself it is 2 harder."""
    hurt = play.named(Aspect, consequence)
    if not hurt.severity or hurt.healing:
        raise PlayError(f"{hurt.name} is not a consequence that is waiting for treatment.")
    play.require(not current(play), "Recovery has to wait until the conflict is over.")
    medic = play.figure(healer) if healer else play.character
    rating = ABSORBS[hurt.severity] + ON_YOURSELF * (medic.id == hurt.on)
    side = Side(medic, TREATED_WITH[hurt.track])
    if overcome_at(play, f"Treat {hurt.name}", side, rating, how).achieved:
        record_deed(play, hurt.on, "helped", hurt.name, serious=True)
        # What is left of the present one does not count.
        play.change(hurt, healing=2)
        play.remark(f"{hurt.name} clears after a whole {HEALS_OVER[hurt.severity]}", "effect")


@rule("Recovery", title="Take a consequence")
def take_consequence(
    play: GhostingPlay,
    name: Annotated[Line, Input("Consequence", hint="Blank suggests one")] = "",
    *,
    severity: Annotated[Severity, Input("Severity")] = "mild",
    track: Annotated[Track, Input("Kind")] = "physical",
) -> None:
    """Fill a consequence slot as a cost of something in the story."""
    character = play.character
    play.require(severity in open_slots(play, character), f"The {severity} slot is full.")
    suffer(play, character, severity, Hit(0, track), name)


@scene_closing.at(4)
def _heal(play: GhostingPlay, level: int) -> None:
    """A significant milestone also starts the recovery of a severe consequence."""
    for hurt in consequences_of(play, play.character):
        if not hurt.severity or level < ENDINGS.index(HEALS_OVER[hurt.severity]):
            continue
        if hurt.healing == 1:
            play.remove(hurt)
            play.remark(f"Recovered: {hurt.name}", "effect")
        elif hurt.healing or hurt.severity == "severe":
            play.change(hurt, healing=1)
