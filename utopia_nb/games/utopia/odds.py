"""Exact odds of Utopia's skill rolls, from their numbers of dice."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.distribution import Distribution, total_of
from utopia_nb.core.exploration import Axis, Exploration, Side
from utopia_nb.core.limits import check_counts
from utopia_nb.core.pool import Pool, percent
from utopia_nb.core.rerolls import Rerolls
from utopia_nb.games.utopia.checks import Stakes, fixed_difficulty, rolled_difficulty

MOST_REROLLED = 10
HIGHEST = 1000
SKILL_DICE, DANGER_DICE = 9, 7
"""How many rows and columns the heat map has."""

_HIGHEST_TOTAL = 100 * 10 + 100 * 6


class RollOdds:
    """The chances of a skill roll. Those besides `success` are worked out when they are read."""

    __slots__ = ("_numbers", "success")

    def __init__(
        self, success: float, *numbers: *tuple[int, int, int, int | None, int, bool, int, int]
    ) -> None:
        self.success, self._numbers = success, numbers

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

    Advantage is `d10=3` and disadvantage `d10=1`. With `ties`, an equal total succeeds. Dice showing
    `reroll_up_to` or less are thrown again; then so are the `reroll_worst` furthest below average.
    """
    check_counts(d10=d10, d6=d6, against_d6=against_d6)
    ties = bool(ties)
    odds = RollOdds(0, d10, d6, against_d6, against, modifier, ties, reroll_up_to, reroll_worst)
    if against is None and modifier == reroll_up_to == reroll_worst == 0:
        low, chances = _total(d10, d6)
        beaten = _below(against_d6)[low + ties : low + ties + len(chances)]
        odds.success = min(1.0, float(chances.dot(beaten)))
        return odds
    check_counts(HIGHEST, against=0 if against is None else against)
    check_counts(HIGHEST, -HIGHEST, modifier=modifier)
    check_counts(MOST_REROLLED, reroll_up_to=reroll_up_to, reroll_worst=reroll_worst)
    odds.success = odds.stakes.chance
    return odds


@lru_cache(maxsize=1024)
def _total(d10: int, d6: int) -> Distribution:
    return total_of((10,) * d10).plus(total_of((6,) * d6))


@lru_cache(maxsize=128)
def _below(against_d6: int) -> NDArray[np.float64]:
    """For each total, the chance that a rolled difficulty is lower."""
    low, chances = _total(2, against_d6)
    below = np.ones(_HIGHEST_TOTAL + 2)
    below[: low + 1] = 0
    below[low + 1 : low + len(chances)] = chances[:-1].cumsum()
    return below


def explore(
    d10: int = 2,
    d6: int = 0,
    against_d6: int = 0,
    against: int | None = None,
    *,
    modifier: int = 0,
    ties: bool = False,
) -> Exploration:
    """A roll's two totals, and its chance with other numbers of d6s on each side."""
    odds = skill_roll(d10, d6, against_d6, against, modifier=modifier, ties=ties)
    pools = odds.stakes.pool, odds.stakes.against
    roll, difficulty = (Side(str(pool), pool.distribution().floored(0)) for pool in pools)
    rows = Axis("Skill d6s", "d6", _around(d6, SKILL_DICE))
    if against is None:
        columns = Axis("Danger", "against_d6", _around(against_d6, DANGER_DICE))
        facing: list[tuple[int, int | None]] = [(each, None) for each in columns.values]
    else:
        first = min(max(against % 3, against - 9), against - (against + 20 - HIGHEST) // 3 * 3)
        columns = Axis("Difficulty", "against", range(first, first + 3 * DANGER_DICE, 3))
        facing = [(0, each) for each in columns.values]
    heat = [
        [skill_roll(d10, row, *each, modifier=modifier, ties=ties).success for each in facing]
        for row in rows.values
    ]
    chances = {"success": odds.success, "crit": odds.crit, "complication": odds.complication}
    return Exploration(roll, difficulty, chances, rows, columns, heat)


def _around(dice: int, count: int) -> range:
    """Numbers of dice from 0, or from as low as keeps these in sight."""
    first = max(0, dice + 1 - count)
    return range(first, first + count)
