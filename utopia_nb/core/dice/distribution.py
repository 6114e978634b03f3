"""Exact distributions of dice totals."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.dice.faces import faces_of

ROUNDING = 1e-12


class Distribution(NamedTuple):
    """`chances[i]` is the chance of the total `low + i`.

    They add up to less than 1 where some throws are left out.
    """

    low: int
    chances: NDArray[np.float64]

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of two independent totals."""
        chances = np.correlate(self.chances, other.chances[::-1], "full")
        return Distribution(self.low + other.low, chances)

    def minus(self, other: "Distribution") -> "Distribution":
        """The difference of two independent totals."""
        high = other.low + len(other.chances) - 1
        return self.plus(Distribution(-high, other.chances[::-1]))

    def shifted(self, by: int) -> "Distribution":
        """The total with a flat modifier."""
        return Distribution(self.low + by, self.chances)

    def floored(self, floor: int) -> "Distribution":
        """The total, counting anything lower as `floor`."""
        cut = floor - self.low
        if cut <= 0:
            return self
        return Distribution(
            floor, np.append(self.chances[: cut + 1].sum(), self.chances[cut + 1 :])
        )

    def halved(self) -> "Distribution":
        """Half the total, rounded up."""
        halves = (np.arange(len(self.chances)) + self.low + 1) // 2
        chances = np.bincount(halves - halves[0], self.chances)
        return Distribution(int(halves[0]), chances.astype(np.float64))

    def above(self, total: int) -> float:
        """The chance of more than `total`."""
        chance = float(self.chances[max(0, total + 1 - self.low) :].sum())
        return 1.0 if total < self.low and chance > 1 - ROUNDING else min(1.0, chance)

    def by_total(self) -> dict[int, float]:
        """The chance of each total."""
        return dict(enumerate(self.chances.tolist(), self.low))


NOTHING = Distribution(0, np.ones(1))
"""The total of no dice."""


def mixture(ways: Sequence[tuple[float, Distribution]]) -> Distribution:
    """A total that comes about in one of these ways, each with its chance."""
    low = min(total.low for _, total in ways)
    chances = np.zeros(max(total.low + len(total.chances) for _, total in ways) - low)
    for chance, total in ways:
        chances[total.low - low :][: len(total.chances)] += chance * total.chances
    return Distribution(low, chances)


@lru_cache(maxsize=4096)
def total_of(sides: tuple[int, ...]) -> Distribution:
    """The sum of these dice."""
    if not sides:
        return NOTHING
    if len(sides) == 1:
        faces = faces_of(sides[0])
        return Distribution(faces.start, np.array([1 / len(faces)] * len(faces)))
    half = len(sides) // 2
    return total_of(sides[:half]).plus(total_of(sides[half:]))
