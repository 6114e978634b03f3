"""Exact distributions of dice totals."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.notation import faces_of


class Distribution(NamedTuple):
    """`chances[i]` is the chance of the total `low + i`."""

    low: int
    chances: NDArray[np.float64]

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of two independent totals."""
        return Distribution(self.low + other.low, np.convolve(self.chances, other.chances))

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

    def sometimes(self, chance: float) -> "Distribution":
        """A total that is never negative, counting with this chance and otherwise 0."""
        chances = np.append(np.zeros(self.low), self.chances * chance)
        chances[0] += 1 - chance
        return Distribution(0, chances)

    def halved(self) -> "Distribution":
        """Half the total, rounded up."""
        halves = (np.arange(len(self.chances)) + self.low + 1) // 2
        chances = np.bincount(halves - halves[0], self.chances)
        return Distribution(int(halves[0]), chances.astype(np.float64))

    def above(self, total: int) -> float:
        """The chance of more than `total`."""
        first = total + 1 - self.low
        return 1.0 if first <= 0 else min(1.0, float(self.chances[first:].sum()))


@lru_cache(maxsize=4096)
def total_of(sides: tuple[int, ...]) -> Distribution:
    """The sum of these dice."""
    if not sides:
        return Distribution(0, np.ones(1))
    if len(sides) == 1:
        faces = faces_of(sides[0])
        return Distribution(faces.start, np.full(len(faces), 1 / len(faces)))
    half = len(sides) // 2
    return total_of(sides[:half]).plus(total_of(sides[half:]))
