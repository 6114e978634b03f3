"""The Consul's Counterpoint: a second try at a failed social roll."""

from collections.abc import Iterable
from dataclasses import replace

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.dice.rerolls import gain
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.rolls.checks import Move, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, declare_bravado, rescuing, throw
from utopia_nb.games.utopia.rules.rolls.skills import SOCIAL
from utopia_nb.games.utopia.rules.rolls.solvable import solvable

COUNTERPOINT = "Counterpoint"


@rescuing.at(5)
@solvable
def _counterpoint(attempt: Attempt) -> Iterable[Move]:
    play, roll = attempt.play, attempt.roll
    able = COUNTERPOINT in play.character.abilities and not attempt.check.proxy
    if not able or roll.skill not in SOCIAL or roll.second_try:
        return
    # Software that crashed and gear that did not jam are settled for both tries.
    counted = {source for _, _, source in roll.dice} - {"bravado"}
    kept = [die for die in attempt.stakes.pool.dice if die.source in counted]
    level, against = play.character.skills[roll.skill], fixed_difficulty(roll.difficulty)
    pool = replace(attempt.stakes.pool, dice=kept, unreliable={}).add(level, 6, COUNTERPOINT)
    stakes = replace(attempt.stakes, pool=pool, against=against, mishap=0)

    def argue() -> None:
        declared = declare_bravado(play, stakes)
        play.update(bravado=play.character.bravado - declared)
        dice = throw(play, "skill", pool.add(declared, 6, "bravado"))
        gained = roll.reroll_gain + sum(gain(sides, face) for sides, face, _ in roll.dice)
        attempt.revise(dice=dice, second_try=COUNTERPOINT, reroll_gain=gained)

    hint = f"Roll again on {pool}: {percent(stakes.chance)}. It costs nothing."
    yield Move(Option(name="counterpoint", hint=hint), argue, free=True)
