"""A skill roll, laid out for the odds explorer."""

from typing import Annotated

from utopia_nb.core.dice.exploration import Axis, Exploration, Setting, Side, window
from utopia_nb.games.utopia.odds.skill_roll import HIGHEST, skill_roll

SKILL_DICE, DANGER_DICE = 9, 7
"""How many rows and columns the heat map has."""
STEP = 3
"""Between the columns of fixed difficulties."""


def explore(
    d10: Annotated[int, Setting("Your d10s")] = 2,
    d6: Annotated[int, Setting("Your d6s")] = 0,
    *,
    modifier: Annotated[int, Setting("Modifier", signed=True)] = 0,
    against_d6: Annotated[int, Setting("Danger d6s")] = 0,
    against: Annotated[int | None, Setting("Or a fixed number")] = None,
    ties: Annotated[bool, Setting("Ties succeed")] = False,
) -> Exploration:
    """A roll's two totals, and its chance with other numbers of d6s on each side."""
    odds = skill_roll(d10, d6, against_d6, against, modifier=modifier, ties=ties)
    pools = odds.stakes.pool, odds.stakes.against
    roll, difficulty = (Side(str(pool), pool.distribution().floored(0)) for pool in pools)
    rows = Axis("Skill d6s", "d6", window(d6, SKILL_DICE))
    if against is None:
        columns = Axis("Danger", "against_d6", window(against_d6, DANGER_DICE))
        facing: list[tuple[int, int | None]] = [(each, None) for each in columns.values]
    else:
        first = max(against % STEP, against - STEP * (DANGER_DICE // 2))
        columns = Axis("Difficulty", "against", range(first, HIGHEST + 1, STEP)[:DANGER_DICE])
        facing = [(0, each) for each in columns.values]
    heat = [
        [skill_roll(d10, row, *each, modifier=modifier, ties=ties).success for each in facing]
        for row in rows.values
    ]
    chances = {"success": odds.success, "crit": odds.crit, "complication": odds.complication}
    return Exploration(roll, difficulty, chances, rows, columns, heat)
