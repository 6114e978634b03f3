"""What to expect of a task that takes many rolls."""

from math import inf
from typing import NamedTuple

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.limits import check_counts
from utopia_nb.games.utopia.odds.skill_roll import HIGHEST, difficulty_of
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.checks import RETRY, Stakes, add_d10s
from utopia_nb.games.utopia.rules.rolls.later_stakes import later_stakes


class ChallengeOdds(NamedTuple):
    """The expected weeks to finish, this one included. `inf` when it may never end."""

    weeks: float
    """When complications add no successes to those needed."""
    weeks_if_harder: float
    """When every complication adds one."""


def expected_weeks(needed: int, now: Stakes, fresh: Stakes, retry: Stakes) -> ChallengeOdds:
    """Weeks for `needed` successes at a roll a week, where `retry` is the roll after a failure.

    Each success ends a run of rolls, and runs are independent, so Wald's identity gives the mean.
    """
    if not retry.chance:
        return ChallengeOdds(inf, inf)

    def run(first: Stakes) -> tuple[float, float]:
        retries = (1 - first.chance) / retry.chance
        return 1 + retries, first.complication + retries * retry.complication

    (first_weeks, first_added), (weeks, added) = run(now), run(fresh)
    harder = (needed - 1 + first_added) * weeks / (1 - added) if added < 1 else inf
    return ChallengeOdds(first_weeks + (needed - 1) * weeks, first_weeks + harder)


def challenge_forecast(play: UtopiaPlay, challenge: Challenge, stakes: Stakes) -> ChallengeOdds:
    """What to expect if this roll is made every week, with no pushing or further bravado."""
    fresh, retry = later_stakes(play, stakes), later_stakes(play, stakes, advantage=RETRY)
    return expected_weeks(challenge.complexity - challenge.progress, stakes, fresh, retry)


def challenge(
    d6: int = 0, against_d6: int = 0, against: int | None = None, *, complexity: int = 3
) -> ChallengeOdds:
    """The expected weeks to finish a skill challenge with 2d10 and `d6` d6s, against 2d10 and
    `against_d6` d6s or a fixed number.

    It is one roll a week, with advantage after a failure, and no pushing or bravado.
    """
    check_counts(d6=d6, against_d6=against_d6, complexity=complexity)
    check_counts(HIGHEST, against=0 if against is None else against)
    if not complexity:
        return ChallengeOdds(0, 0)
    difficulty = difficulty_of(against_d6, against)
    fresh, retry = (plain_stakes(d6, edge, difficulty) for edge in (0, 1))
    return expected_weeks(complexity, fresh, fresh, retry)


def plain_stakes(d6: int, edge: int, against: Pool) -> Stakes:
    """A roll that is nothing but its numbers of dice."""
    return Stakes("", add_d10s(Pool().add(d6, 6, ""), edge), against, set())
