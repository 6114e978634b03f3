"""The Unbound's pool of psychic dice, and the two disciplines that spend it."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.abilities.held import use_ability
from utopia_nb.games.utopia.rules.characters.character import Discipline, Wound
from utopia_nb.games.utopia.rules.characters.money import spend_points
from utopia_nb.games.utopia.rules.characters.wounds import take_wound
from utopia_nb.games.utopia.rules.gear.items import working
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import InPlaceOfSkill, Move
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, complicating
from utopia_nb.games.utopia.rules.rolls.solvable import solvable_unless
from utopia_nb.games.utopia.rules.week.sphere_phase import week_closing

UNBOUND = "Unbound"
PSYCHIC = "psychic"
"""The tag of a roll that uses the pool, and the source that its dice show."""
SPENT = "psychic dice spent"
LIMIT_RISES_AT = (8, 12)
SECOND_DISCIPLINE_POINTS = 2

PsychicDice = Annotated[int, Field(ge=1, le=99), Input("Psychic dice")]


def dice_left(play: UtopiaPlay) -> int:
    """What remains of the pool this week."""
    character = play.character
    return max(0, character.psychic_pool - character.tally[SPENT])


def spend_limit(play: UtopiaPlay) -> int:
    """How many dice can be spent at a time."""
    grown = sum(play.character.psychic_pool >= size for size in LIMIT_RISES_AT)
    return 1 + grown + bool(working(play, "Psionic Delimiter"))


def open_to(play: UtopiaPlay, discipline: Discipline) -> bool:
    """Whether the character has a discipline, or is Unbound and has yet to choose."""
    character = play.character
    return UNBOUND in character.abilities and discipline in (character.disciplines or [discipline])


def channel(play: UtopiaPlay, discipline: Discipline, count: int) -> Pool:
    """Spend psychic dice, and return them for a roll. The first use chooses the discipline."""
    use_ability(play, UNBOUND)
    name, left, limit = play.character.name, dice_left(play), spend_limit(play)
    if not play.character.disciplines:
        _learn(play, discipline)
    play.require(discipline in play.character.disciplines, f"{name} has not learned {discipline}.")
    play.require(count <= left, f"{name}'s psychic pool is down to {left} this week.")
    play.require(count <= limit, f"{name} can spend psychic dice only {limit} at a time.")
    play.count(SPENT, count)
    return Pool().add(count, 6, PSYCHIC)


def _learn(play: UtopiaPlay, discipline: Discipline) -> None:
    character = play.update(disciplines=(*play.character.disciplines, discipline))
    play.remark(f"{character.name} awakens to {discipline}.")


@rule(title="Learn a discipline", timing="any")
def learn_discipline(play: UtopiaPlay, discipline: Discipline) -> None:
    """Take telepathy or telekinesis. The first is free, and the second costs 2 skill points."""
    use_ability(play, UNBOUND)
    character = play.character
    if discipline in character.disciplines:
        raise PlayError(f"{character.name} already has {discipline}.")
    if character.disciplines:
        spend_points(play, SECOND_DISCIPLINE_POINTS, "A second discipline")
    _learn(play, discipline)


@complicating.join
@solvable_unless(lambda duel: PSYCHIC in duel.stakes.tags)
def _psychic_complications(attempt: Attempt) -> Iterable[Move]:
    play, stakes = attempt.play, attempt.stakes
    lifting = any(isinstance(each.effect, InPlaceOfSkill) for each in stakes.used)
    if PSYCHIC not in stakes.tags and not lifting:
        return

    def leak() -> None:
        play.count(SPENT)
        play.remark("Energy leak: −1 psychic die", "effect")

    yield Move(
        Option(name="backlash", hint="Take a light wound."),
        lambda: take_wound(play, Wound(severity="light"), "psychic backlash"),
    )
    if dice_left(play):
        yield Move(Option(name="energy leak", hint="Lose a psychic die for the week."), leak)


@week_closing.at(1)
def _grow(play: UtopiaPlay) -> None:
    if UNBOUND in play.character.abilities and not dice_left(play):
        size = play.update(psychic_pool=play.character.psychic_pool + 1).psychic_pool
        play.remark(f"The psychic pool grows to {size}", "effect")
