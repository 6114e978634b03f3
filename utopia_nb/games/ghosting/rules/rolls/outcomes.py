"""The four outcomes and their exact odds."""

from functools import lru_cache
from typing import Literal, NamedTuple

from utopia_nb.core.dice.distribution import total_of
from utopia_nb.core.dice.faces import FATE
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.limits import check_counts

Outcome = Literal["fail", "tie", "success", "style"]
DICE = 4
STYLE = 3


class FateOdds(NamedTuple):
    """The chances of a roll. `success` is 1 shift or more, so it includes `style`."""

    fail: float
    tie: float
    success: float
    style: float


def outcome_of(shifts: int) -> Outcome:
    """What a number of shifts means."""
    if shifts <= 0:
        return "fail" if shifts else "tie"
    return "style" if shifts >= STYLE else "success"


def fate_dice() -> Pool:
    """A pool of four Fate dice."""
    return Pool().add(DICE, FATE, "4dF")


def odds_between(pool: Pool, against: Pool) -> FateOdds:
    """The odds of one pool of Fate dice against another."""
    return _odds(len(pool.dice) + len(against.dice), pool.modifier - against.modifier)


@lru_cache(maxsize=1024)
def _odds(dice: int, lead: int) -> FateOdds:
    """A Fate die is symmetric, so it makes no difference which side rolls it."""
    shifts = total_of((FATE,) * dice).shifted(lead)
    at_least_tie, success = shifts.above(-1), shifts.above(0)
    return FateOdds(1 - at_least_tie, at_least_tie - success, success, shifts.above(STYLE - 1))


def fate(skill: int = 0, opposition: int = 0, *, active: bool = False) -> FateOdds:
    """The odds of 4dF + `skill` against a fixed opposition; an `active` one adds its own 4dF."""
    check_counts(1000, -1000, skill=skill, opposition=opposition)
    return _odds(DICE * 2 if active else DICE, skill - opposition)
