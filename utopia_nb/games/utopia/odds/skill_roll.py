"""Exact odds of Utopia's skill rolls, from their numbers of dice."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.dice.distribution import Distribution, total_of
from utopia_nb.core.dice.pool import Pool, percent
from utopia_nb.core.dice.rerolls import Rerolls
from utopia_nb.core.limits import check_counts
from utopia_nb.games.utopia.rules.rolls.checks import Stakes, fixed_difficulty, rolled_difficulty

MOST_REROLLED = 10
HIGHEST = 1000

_HIGHEST_TOTAL = 100 * 10 + 100 * 6
_NEVER, _ALWAYS = np.zeros(_HIGHEST_TOTAL), np.ones(_HIGHEST_TOTAL)


class RollOdds:
    """The chances of a skill roll. Those besides `success` are worked out when they are read."""

    __slots__ = ("_numbers", "success")

    def __init__(
        self, numbers: tuple[int, int, int, int | None, int, bool, int, int], success: float | None
    ) -> None:
        self._numbers = numbers
        self.success = self.stakes.chance if success is None else success

    @property
    def stakes(self) -> Stakes:
        """The roll's two pools."""
        d10, d6, against_d6, against, modifier, ties, up_to, worst = self._numbers
        pool = Pool(rerolls=Rerolls(up_to, worst)).add(d10, 10, "").add(d6, 6, "")
        difficulty = difficulty_of(against_d6, against)
        return Stakes("", pool.plus(modifier, ""), difficulty, set(), ties_succeed=ties)

    @property
    def crit(self) -> float:
        """The chance of a success with a 10 on a d10."""
        return self.stakes.crit

    @property
    def complication(self) -> float:
        """The chance of a 1 on a d10, success or not."""
        return self.stakes.complication

    def __repr__(self) -> str:
        return (
            f"Success {percent(self.success)}, crit {percent(self.crit)},"
            f" complication {percent(self.complication)}"
        )


def difficulty_of(against_d6: int, against: int | None) -> Pool:
    """A fixed number if there is one, or else 2d10 and some d6s."""
    return rolled_difficulty(against_d6) if against is None else fixed_difficulty(against)


def skill_roll(
    d10: int = 2,
    d6: int = 0,
    against_d6: int = 0,
    against: int | None = None,
    *,
    modifier: int = 0,
    ties: bool = False,
    reroll_up_to: int = 0,
    reroll_worst: int = 0,
) -> RollOdds:
    """The odds of a pool against 2d10 and `against_d6` d6s, or against a fixed number.

    Advantage is `d10=3` and disadvantage `d10=1`. With `ties`, an equal total succeeds. Dice up to
    `reroll_up_to` are thrown again; then so are the `reroll_worst` furthest below average.
    """
    check_counts(d10=d10, d6=d6, against_d6=against_d6)
    ties = bool(ties)
    numbers = d10, d6, against_d6, against, modifier, ties, reroll_up_to, reroll_worst
    if against is None and modifier == reroll_up_to == reroll_worst == 0:
        low, chances = _total(d10, d6)
        low += ties
        success = float(chances.dot(_below(against_d6)[low : low + len(chances)]))
        return RollOdds(numbers, success if success < 1 else 1.0)
    check_counts(HIGHEST, against=0 if against is None else against)
    check_counts(HIGHEST, -HIGHEST, modifier=modifier)
    check_counts(MOST_REROLLED, reroll_up_to=reroll_up_to, reroll_worst=reroll_worst)
    return RollOdds(numbers, None)


@lru_cache(maxsize=1024)
def _total(d10: int, d6: int) -> Distribution:
    return _total(d10, d6 - 1).plus(total_of((6,))) if d6 else total_of((10,) * d10)


@lru_cache(maxsize=128)
def _below(against_d6: int) -> NDArray[np.float64]:
    """For each total, the chance that a rolled difficulty is lower."""
    low, chances = _total(2, against_d6)
    return np.concatenate((_NEVER[: low + 1], chances[:-1].cumsum(), _ALWAYS))
