"""Flaws in gear: how they come, and how they are cleared."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, place_aspect
from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.gear.inventory import (
    Held,
    item_named,
    owned,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import overcome_at
from utopia_nb.games.ghosting.rules.rolls.checks import How, Side
from utopia_nb.games.ghosting.rules.scenes.framing import SCENARIO, scene_closing
from utopia_nb.games.ghosting.rules.scenes.options import Options

FLAW = "flaw"


def flaws_of(play: GhostingPlay, figure: Figure, name: str) -> list[Aspect]:
    """The aspects that mark one of a figure's items as faulty."""
    return [a for a in play.state.all(Aspect) if a.on == figure.id and a.tags == (FLAW, name)]


def forget_flaws(play: GhostingPlay, figure: Figure, held: Held) -> None:
    """Clear the flaws of an item."""
    for flaw in flaws_of(play, figure, held.name):
        play.remove(flaw)


def add_flaw(play: GhostingPlay, name: str, fault: str, invokes: int = 1) -> None:
    """Mark an item of the character's as faulty, until it is maintained."""
    about = {"on": play.character.id, "lasting": True, "tags": (FLAW, name)}
    place_aspect(play, f"{fault} {clipped(name, 900)}", invokes, hostile=True, **about)


@scene_closing.at(1)
def _obsolescence(play: GhostingPlay, level: int) -> None:
    if level >= SCENARIO and play.settings(Options).maintenance:
        character = play.character
        upgrades = [held.name for held in owned(play, character) if held.gear.implanted]
        sound = [name for name in upgrades if not flaws_of(play, character, name)]
        if upgrades:
            name = play.pick("maintenance", sound or upgrades)
            add_flaw(play, name, play.pick("maintenance", ("Obsolete", "Glitchy", "Worn-Out")))


def _faulty(play: GhostingPlay) -> list[str]:
    flaws = (a for a in play.state.all(Aspect) if a.on == play.who and a.tags[:1] == (FLAW,))
    return list(dict.fromkeys(flaw.tags[-1] for flaw in flaws))


@rule("Gear", title="Maintain gear", offered=_faulty)
def maintain(
    play: GhostingPlay,
    item: Annotated[Name, Input("Gear", _faulty)],
    *,
    skill: Annotated[Literal["Resources", "Tech"], Input("Skill")] = "Resources",
    how: How,
) -> None:
    """Overcome its cost with Resources or Tech, to clear its flaws."""
    character = play.character
    held = item_named(play, character, item)
    if not (flaws := flaws_of(play, character, held.name)):
        raise PlayError(f"Nothing is wrong with {held.name}.")
    play.require(not current(play), "There is no time for repairs in a conflict.")
    side = Side(character, skill)
    if overcome_at(play, f"Maintain {held.name}", side, min(20, held.gear.cost), how).achieved:
        forget_flaws(play, character, held)
        play.remark(f"{held.name}: {plural(len(flaws), 'flaw')} cleared", "effect")
