"""Nanophage, Maze Assembly: a city that is rebuilt from week to week."""

from collections.abc import Iterable

from utopia_nb.games.utopia.rules.actions.locations import arriving
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import Disadvantage, has_condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import (
    ForcedRoll,
    afflict,
    around,
    forced,
    searching,
)
from utopia_nb.games.utopia.rules.special.switches import Running, taking_effect, worst
from utopia_nb.games.utopia.rules.week.danger import Location
from utopia_nb.games.utopia.rules.week.living import CostChange, Provision, costing, providing
from utopia_nb.games.utopia.rules.week.sphere_phase import still_to_close
from utopia_nb.story.oracle.complications import owe_complication

CITYWIDE = "Citywide Maze"
MAZES = ("Maze Assembly", CITYWIDE)
HEMMED_IN = "Hemmed in"
LOST = "Lost in the maze"


def _through_the_maze(play: UtopiaPlay, action: ForcedRoll, *tags: str) -> Check:
    against = rolled_difficulty(worst(play, around(play, *MAZES)), "nanophage")
    return forced(action, "investigation", against, *tags)


@taking_effect.at(1)
def _find_the_way(play: UtopiaPlay, each: Running) -> None:
    for character in still_to_close(play) if each.variant in MAZES else ():
        with play.acting(character):
            if around(play, *MAZES):
                roll = skill_roll(play, _through_the_maze(play, "Navigate the maze"))
                if not roll.success:
                    _go_astray(play, -roll.margin)


def _go_astray(play: UtopiaPlay, difference: int) -> None:
    if difference <= 5:
        hampered = [Disadvantage(on=("search",))]
        afflict(play, "Disoriented", "searches have disadvantage this week.", "week", hampered)
    elif difference <= 10:
        afflict(play, HEMMED_IN, "only one place can be visited this week.", "week")
    else:
        afflict(play, LOST, "there is no way home, and food must be found.", "week")
        owe_complication(play, LOST)


@arriving.at(-20)
def _one_trip(play: UtopiaPlay, _: Location) -> None:
    if has_condition(play, HEMMED_IN):
        play.require(play.count("places visited") == 1, "The maze allows one place this week.")


def _cut_off(play: UtopiaPlay) -> bool:
    return bool(around(play, CITYWIDE) or (around(play, *MAZES) and has_condition(play, LOST)))


@providing.at(10)
def _scavenge(play: UtopiaPlay) -> Provision | None:
    if not _cut_off(play):
        return None
    return searching(play, _through_the_maze(play, "Find supplies", "search"))


@costing.at(2)
def _nothing_to_pay(play: UtopiaPlay, _: Lifestyle) -> Iterable[CostChange]:
    if _cut_off(play):
        yield CostChange("nobody to pay in the maze", times=0)
