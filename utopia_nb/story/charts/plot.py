"""Scales and paths for inline SVG charts. `plot.html` draws their axes."""

from collections.abc import Iterable
from itertools import count
from math import ceil, floor
from typing import NamedTuple


class Scale(NamedTuple):
    """Maps the values from `low` to `high` onto the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        """Where a value falls. A scale of one value puts it in the middle."""
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + share * (self.end - self.start), 1)

    def step(self, most: int) -> int:
        """The smallest round whole number that cuts it into at most `most` parts."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        return int(next(step for step in steps if step * most >= self.high - self.low))

    def ticks(self, most: int = 4) -> range:
        """Round whole values to label."""
        step = self.step(most)
        return range(ceil(self.low / step) * step, floor(self.high) + 1, step)

    def rounded(self, most: int = 4) -> "Scale":
        """The scale, widened to end on round values."""
        step = self.step(most)
        return self._replace(low=floor(self.low / step) * step, high=ceil(self.high / step) * step)


def line(points: Iterable[tuple[float, float]], x: Scale, y: Scale) -> str:
    """An SVG path through points."""
    return "M" + " ".join(f"{x(across):g},{y(up):g}" for across, up in points)
