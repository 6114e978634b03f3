"""What to expect of a task that takes many rolls."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from utopia_nb.core.pool import Pool
from utopia_nb.games.utopia.challenges import Challenge
from utopia_nb.games.utopia.checks import Stakes
from utopia_nb.games.utopia.effects import Condition
from utopia_nb.games.utopia.game import UtopiaPlay

RETRY = "trying again"


class ChallengeOdds(NamedTuple):
    """The expected weeks to finish, this one included. `inf` when it may never end."""

    weeks: float
    """When complications add no successes to those needed."""
    weeks_if_harder: float
    """When every complication adds one."""


def later_stakes(
    play: UtopiaPlay, stakes: Stakes, *, advantage: str = "", disadvantage: str = ""
) -> Stakes:
    """The same roll made again, without bravado or anything else that this one uses up."""
    spent = {"bravado", RETRY}
    for each in stakes.used:
        condition = play.state.find(Condition, each.source.id)
        if each.effect.uses or (condition and condition.until == "used"):
            spent.add(each.source.name)
    advantages = [name for name in stakes.advantages if name not in spent]
    disadvantages = [name for name in stakes.disadvantages if name not in spent]
    advantages += [advantage] * bool(advantage)
    disadvantages += [disadvantage] * bool(disadvantage)

    pool = _without(stakes.pool, spent | {"base", "advantage"})
    pool.add(d10s(len(advantages) - len(disadvantages)), 10, "base")
    return replace(
        stakes,
        pool=pool,
        against=_without(stakes.against, spent),
        advantages=advantages,
        disadvantages=disadvantages,
        doomed=False,
    )


def d10s(edge: int) -> int:
    """How many d10s are rolled with this many more advantages than disadvantages."""
    return 2 + (edge > 0) - (edge < 0)


def expected_weeks(needed: int, now: Stakes, fresh: Stakes, retry: Stakes) -> ChallengeOdds:
    """Weeks for `needed` successes at a roll a week, where `retry` is the roll after a failure.

    Each success ends a run of rolls, and runs are independent, so Wald's identity gives the mean.
    """
    if not retry.chance:
        return ChallengeOdds(inf, inf)

    def run(first: Stakes) -> tuple[float, float]:
        retries = (1 - first.chance) / retry.chance
        return 1 + retries, _complication(first) + retries * _complication(retry)

    (first_weeks, first_added), (weeks, added) = run(now), run(fresh)
    harder = (needed - 1 + first_added) * weeks / (1 - added) if added < 1 else inf
    return ChallengeOdds(first_weeks + (needed - 1) * weeks, first_weeks + harder)


def challenge_outlook(play: UtopiaPlay, challenge: Challenge, stakes: Stakes) -> ChallengeOdds:
    """What to expect if this roll is made every week, with no pushing or further bravado."""
    fresh, retry = later_stakes(play, stakes), later_stakes(play, stakes, advantage=RETRY)
    return expected_weeks(challenge.complexity - challenge.progress, stakes, fresh, retry)


def _complication(stakes: Stakes) -> float:
    return 1 - 0.9 ** stakes.pool.sides.count(10)


def _without(pool: Pool, sources: set[str]) -> Pool:
    kept = pool.copy()
    kept.dice = [die for die in pool.dice if die.source not in sources]
    kept.bonuses = [bonus for bonus in pool.bonuses if bonus.source not in sources]
    return kept
