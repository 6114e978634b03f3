"""A Fate roll, laid out for the odds explorer."""

from typing import Annotated

from utopia_nb.core.dice.exploration import Axis, Exploration, Setting, Side, window
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.limits import check_counts
from utopia_nb.games.ghosting.rules.rolls.outcomes import fate, fate_dice

HIGHEST = 100


def explore(
    skill: Annotated[int, Setting("Skill", signed=True)] = 0,
    opposition: Annotated[int, Setting("Opposition", signed=True)] = 0,
    *,
    active: Annotated[bool, Setting("They roll too")] = False,
) -> Exploration:
    """A roll's two totals, and its chance with other skills and oppositions."""
    check_counts(HIGHEST, -HIGHEST, skill=skill, opposition=opposition)
    odds = fate(skill, opposition, active=active)
    pools = fate_dice().plus(skill, ""), (fate_dice() if active else Pool()).plus(opposition, "")
    roll, against = (Side(str(pool), pool.distribution()) for pool in pools)
    rows = Axis("Skill", "skill", window(skill, 7))
    columns = Axis("Opposition", "opposition", window(opposition, 9))
    leads = {s - o for s in rows.values for o in columns.values}
    success = {lead: fate(lead, active=active).success for lead in leads}
    heat = [[success[s - o] for o in columns.values] for s in rows.values]
    chances = {
        "success": odds.success,
        "with style": odds.style,
        "tie": odds.tie,
        "fail": odds.fail,
    }
    return Exploration(roll, against, chances, rows, columns, heat)
