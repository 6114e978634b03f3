"""What anyone can do about a failed roll: spend bravado, push, or find another way."""

from collections.abc import Iterable

from utopia_nb.core.dice.pool import Pool, percent
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.rolls.checks import (
    RETRY,
    Move,
    chance_to_beat,
    fixed_difficulty,
    stakes_of,
)
from utopia_nb.games.utopia.rules.rolls.setbacks import setback_of
from utopia_nb.games.utopia.rules.rolls.skill_roll import (
    PLAIN,
    Attempt,
    choose_move,
    detour_check,
    rescuing,
    succeeded,
    throw,
)
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules
from utopia_nb.games.utopia.rules.week.danger import add_danger, push_refusal


@rescuing.at(10)
@solvable
def _bravado(attempt: Attempt) -> Iterable[Move]:
    return _bravado_to_beat(attempt, attempt.roll.difficulty, "rescue it")


@succeeded.join
@solvable
def _bravado_against_harder_foes(attempt: Attempt) -> None:
    """An attack that beats one foe has still failed against any that it falls short of."""
    hardest = attempt.roll.difficulty + attempt.check.harder
    stand = Move(Option(name="bail", label="Let it stand", hint="Take the wound."), lambda: None)
    while (total := attempt.roll.total) < hardest:
        moves = [*_bravado_to_beat(attempt, hardest, "take no wound", tie=True), stand]
        question = f"{total} hits, but falls {hardest - total} short of {hardest}. What now?"
        if choose_move(attempt.play, "failure", question, moves) == "bail":
            return


def _bravado_to_beat(
    attempt: Attempt, difficulty: int, aim: str, *, tie: bool = False
) -> Iterable[Move]:
    play, roll, held = attempt.play, attempt.roll, attempt.play.character.bravado
    if not held or play.settings(HouseRules).bravado_timing == "declare first":
        return

    def chance(count: int) -> str:
        so_far = sum(face for _, face, _ in roll.dice) + roll.modifier
        pool = Pool().add(min(count, 99), 6, "bravado").plus(so_far, "rolled")
        return percent(chance_to_beat(pool, fixed_difficulty(difficulty), tie or roll.ties_succeed))

    def spend() -> None:
        play.update(bravado=play.character.bravado - 1)
        attempt.revise(dice=roll.dice + throw(play, "bravado", Pool().add(1, 6, "bravado")))

    one, every = chance(1), chance(held)
    hint = f"+1d6: {one} to {aim}{f', {every} with all {held}' * (every != one)}."
    yield Move(Option(name="bravado", label="Spend bravado", hint=hint), spend)


@rescuing.at(20)
@solvable
def _push(attempt: Attempt) -> Iterable[Move]:
    if not attempt.check.planned:
        return
    play, danger = attempt.play, attempt.play.character.danger

    def push() -> None:
        attempt.revise(pushed=True)
        add_danger(play, 1, "pushed")

    cost = "+1 danger for everyone here" if play.scene[1:] else f"danger goes to {danger + 1}"
    hint = f"Succeed with a complication; {cost}."
    yield Move(Option(name="push", hint=hint, refusal=push_refusal(play)), push)


@rescuing.at(30)
@solvable
def _find_another_way(attempt: Attempt) -> Iterable[Move]:
    play, check = attempt.play, detour_check(attempt.play, attempt.check.task)
    tried = setback_of(play, check)
    if "obstacle" not in attempt.check.tags or (tried and tried.week == play.chapter):
        return

    def detour() -> None:
        attempt.settled = attempt.detour = True

    check.advantages += [RETRY] * bool(tried)
    hint = f"Roll investigation: {percent(stakes_of(play, check, PLAIN).chance)}."
    yield Move(Option(name="find another way", hint=hint), detour)
