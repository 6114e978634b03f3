"""Exact odds of Utopia's rolls, from their numbers of dice."""

from typing import NamedTuple

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.pool import Pool
from utopia_nb.games.utopia.checks import chance_to_beat, fixed_difficulty, rolled_difficulty


class RollOdds(NamedTuple):
    """The chances of a skill roll."""

    success: float


def skill_roll(
    d10: int = 2,
    d6: int = 0,
    against_d6: int = 0,
    against: int | None = None,
    *,
    ties: bool = False,
) -> RollOdds:
    """The odds of a pool against 2d10 and `against_d6` d6s, or against a fixed number."""
    for name, count in {"d10": d10, "d6": d6, "against_d6": against_d6}.items():
        if type(count) is not int or not 0 <= count <= 100:
            raise PlayError(f"{name} is a number of dice from 0 to 100, not {shorten(count)}.")
    difficulty = rolled_difficulty(against_d6) if against is None else fixed_difficulty(against)
    return RollOdds(chance_to_beat(Pool().add(d10, 10, "").add(d6, 6, ""), difficulty, ties))
