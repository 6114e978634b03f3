"""The catalogue's programs: which ones a character can run, and writing them."""

from typing import Annotated, Literal

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.items import ItemEntry, entry_of, held, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.software.ai import ais
from utopia_nb.games.utopia.rules.software.projects import (
    PROGRAMMING,
    can_program,
    require_programming,
)

Job = Literal["flood", "probe", "fork", "copy", "mole", "siphon", "shutdown"]


@solvable
class Program(Effect):
    """What a program does before a hack or after it."""

    does: str = "program"
    runs: Job


def programs(play: UtopiaPlay) -> dict[Job, str]:
    """The name of the character's program for each job that they have one for."""
    return {
        effect.runs: item.name
        for item in working(play, "program")
        for effect in entry_of(play, item).effects
        if isinstance(effect, Program)
    }


def floods(play: UtopiaPlay) -> list[str]:
    """The DDoS attacks that can run at once: the character's, and one that an AI runs."""
    name = programs(play).get("flood")
    helpers = [ai.name for ai in ais(play) if ai.assisting]
    return [name, *(f"{helper}'s {name}" for helper in helpers[:1])] if name else []


def _unwritten(play: UtopiaPlay) -> list[str]:
    owned = {item.name for item in held(play, "program")}
    entries = play.content.all(ItemEntry)
    return [each.name for each in entries if each.category == "program" and each.name not in owned]


@rule("Skill actions", title="Write a standard program", offered=can_program)
def write_program(
    play: UtopiaPlay, program: Annotated[Name, Input("Program", _unwritten)], *, how: How
) -> None:
    """Write one of the catalogue's programs yourself, with one roll and at no cost."""
    require_programming(play)
    entry = play.content.find(ItemEntry, program)
    if entry.category != "program":
        raise PlayError(f"{entry.name} is not a program.")
    if held(play, entry.name):
        raise PlayError(f"{play.character.name} already has {entry.name}; a copy adds nothing.")
    against = rolled_difficulty(entry.search_dice or 0, entry.name)
    if skill_roll(play, Check("Write a Program", PROGRAMMING, against, entry.name), how).success:
        give(play, entry.name)
        play.remark(f"{play.character.name} writes {entry.name}.")
