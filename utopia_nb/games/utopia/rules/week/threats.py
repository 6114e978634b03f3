"""Enemies that a table has put in the way. They may be fought, or dealt with otherwise."""

from typing import Annotated, Any

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Key, Line, Named
from utopia_nb.games.utopia.rules.conflict.entrances import Opponent, start_fight
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.sphere_phase import week_closing
from utopia_nb.story.world.dial import is_alive
from utopia_nb.story.world.newcomers import new_foe, place_called

Headcount = Annotated[int, Field(ge=1, le=99), Input("How many")]


class Threat(Named):
    """Shown until it is fought or dealt with, or the character moves on."""

    kind = "threat"
    determination: Count = 1
    difficulty: Count | None = None
    count: Headcount = 1
    cybernetic: bool = False
    tags: tuple[Key, ...] = ()
    person: Key = ""
    """The id of the member of the cast that it is, if any."""


def threaten(
    play: UtopiaPlay, name: str, *, role: str | None = None, place: str = "", **numbers: Any
) -> None:
    """Put an enemy in the acting character's way.

    With the dial on, one that has a `role` joins the sphere under a name of its own, tied to the
    `place`. An empty role is rolled.
    """
    if role is not None and is_alive(play):
        where = place_called(play, place) if place else None
        count, determination = numbers.get("count", 1), numbers.get("determination", 1)
        foe = new_foe(play, role=role, count=count, place=where, determination=determination)
        name, numbers["person"] = foe.name, foe.id
    play.create(Threat, name=name, **numbers)


@week_closing.at(5)
def leave_threats_behind(play: UtopiaPlay) -> None:
    """Move on from whatever was in the way."""
    for threat in play.mine(Threat):
        play.remove(threat)


def _take(play: UtopiaPlay, name: str) -> Threat:
    waiting = play.mine(Threat)
    if not waiting:
        raise PlayError(f"No enemy is in {play.character.name}'s way.")
    threat = play.named(Threat, name, waiting) if name else waiting[0]
    play.remove(threat)
    return threat


def _in_the_way(play: UtopiaPlay) -> list[Option]:
    return options_for(play.mine(Threat))


@rule("Conflict", title="Fight the enemy in the way", tags=["free"], offered=_in_the_way)
def fight_threat(
    play: UtopiaPlay, threat: Annotated[Line, Input("Enemy", _in_the_way, hint="The oldest")] = ""
) -> None:
    """Start a fight with an enemy from an obstacle or a special rule; by default, the oldest."""
    enemy = _take(play, threat)
    numbers = enemy.model_dump(include={"determination", "difficulty", "count", "cybernetic"})
    name = enemy.person if play.state.has(enemy.person) else enemy.name
    start_fight(play, name, Opponent(**numbers), tags=enemy.tags)


@rule(title="Get past the enemy in the way", tags=["free"])
def pass_threat(play: UtopiaPlay, threat: Line = "") -> None:
    """Mark an enemy as dealt with some other way; by default, the oldest."""
    _take(play, threat)
