"""The rounds of a fight, and its end."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input, Rule
from utopia_nb.core.state.cast import Person, member
from utopia_nb.games.utopia.rules.characters.money import gain_bravado
from utopia_nb.games.utopia.rules.characters.wounds import aftermath
from utopia_nb.games.utopia.rules.conflict.drones import wrecked
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Foe,
    Heading,
    Result,
    as_fighter,
    current,
    defenses,
    fight_of,
    fighters,
    foes,
    me,
    standing,
)
from utopia_nb.games.utopia.rules.people.npc_wounds import set_npc_wounds
from utopia_nb.games.utopia.rules.play import UtopiaPlay, admitting
from utopia_nb.games.utopia.rules.rolls.effects import Condition, end_conditions
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook

ENDINGS: dict[Result, str] = {
    "won": "wins",
    "lost": "is beaten",
    "fled": "gets away",
    "surrendered": "surrenders",
    "broken off": "breaks it off",
    "no winner": "falls, and so does the last foe",
    "passed": "is past the defenses",
    "died": "does not get up",
}

Round = Annotated[int | None, Input(hidden=True)]

environment_phase: Hook[[UtopiaPlay], None] = RoundHook()
"""As each round opens, once for the whole side: hazards, rage, hostile defenses, then turrets."""
leaving: Hook[[UtopiaPlay, Result], None] = RoundHook()
"""As a fight ends for the acting character."""


def this_round(play: UtopiaPlay, number: int | None) -> Fight:
    """The fight, once it is sure that the character may act in the round they named."""
    fight, name = current(play), play.character.name
    if number not in (None, fight.round):
        raise PlayError(
            f"The fight with {fight.name} is in round {fight.round}, not {number}. To change a"
            " round that was played, undo it."
        )
    play.require(
        me(play).acted < fight.round,
        f"{name} has moved in round {fight.round}, and the others have yet to.",
    )
    return fight


def is_out(play: UtopiaPlay) -> bool:
    """Whether wounds have put the acting character, or their drone, out of the fight."""
    character = play.character
    return character.dead or character.debilitated(current(play).track) or wrecked(play)


def settle(play: UtopiaPlay, fight: Fight) -> None:
    """End the fight for whoever has fallen, and for everyone once nothing opposes them."""
    everyone_faced = foes(play, fight)
    beaten = all(foe.out for foe in everyone_faced)
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            if is_out(play):
                leave(play, "no winner" if beaten and everyone_faced else "lost")
            elif beaten and everyone_faced:
                leave(play, "won")
            elif beaten and not defenses(play, fight):
                leave(play, "passed")


def advance(play: UtopiaPlay, fight: Fight) -> None:
    """Settle the fight, and open its next round if everyone has moved."""
    settle(play, fight)
    side = fighters(play, fight)
    if side and all(fighter.acted >= fight.round for fighter in side):
        play.change(fight, round=fight.round + 1)
        with as_fighter(play, side[0]):
            environment_phase(play)
        settle(play, fight)


@aftermath.join
def _fall_between_moves(play: UtopiaPlay) -> None:
    if fight_of(play):
        advance(play, current(play))


def leave(play: UtopiaPlay, result: Result) -> None:
    """End the fight for the acting character, and put it away if they were the last in it."""
    fight, fighter = current(play), me(play)
    leaving(play, result)
    if result == "won":
        gain_bravado(play, f"{'fight' if fight.combat else 'confrontation'} won")
    end_conditions(play, "scene")
    for condition in play.mine(Condition):
        if any("conflict" in effect.needs for effect in condition.effects):
            play.remove(condition)
    play.remove(fighter)
    _write_result(play, fight, fighter.acted, "died" if play.character.dead else result)
    if not fighters(play, fight):
        for foe in foes(play, fight):
            if isinstance(person := member(play.state, foe.person), Person):
                set_npc_wounds(play, person, foe.wounds, fight.track)
        for record in (*foes(play, fight), *defenses(play, fight), fight):
            play.remove(record)


def _write_result(play: UtopiaPlay, fight: Fight, rounds: int, result: Result) -> None:
    heading, name = play.state.get(Heading, fight.heading), play.character.name
    results, rounds = {**heading.results, name: result}, max(heading.rounds, rounds)
    alike = len(set(results.values())) == 1 and not fighters(play, fight)
    told = result if alike else ", ".join(f"{who} {how}" for who, how in results.items())
    length = f" after {plural(rounds, 'round')}" if rounds else ""
    play.change(heading, text=f"{heading.title}: {told}{length}", results=results, rounds=rounds)
    play.remark(f"{name} {ENDINGS[result]}.")


def first_of(present: list[Foe]) -> Foe:
    """The first of some foes, for a move that needs one."""
    if not present:
        raise PlayError("There is no foe here. Disable the defenses, or end the fight to move on.")
    return present[0]


def named_foe(play: UtopiaPlay, name: str) -> Foe:
    """The standing foe with this name; without one, the first."""
    present = standing(play)
    return play.named(Foe, name, present) if name and present else first_of(present)


def walk_away(play: UtopiaPlay, result: Result) -> None:
    """End the character's part in a fight, which goes on for any companions."""
    fight = current(play)
    leave(play, "lost" if is_out(play) else result)
    advance(play, fight)


@admitting.join
def _break_off(play: UtopiaPlay, played: Rule) -> None:
    if played.name in ("close", "retire", "revive") and fight_of(play):
        walk_away(play, "broken off")
        play.under = None
