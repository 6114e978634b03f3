"""A campaign's numbers drawn as line charts, for the screen and the book alike."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from utopia_nb.core.session import Session
from utopia_nb.story.charts.numbers import Chart, charts_of
from utopia_nb.story.charts.plot import Scale, line
from utopia_nb.story.charts.tallies import Series
from utopia_nb.story.templating import render

MOST_POINTS = 52
MOST_DOTS = 16
LINE_STYLES = 6
TOP, RIGHT, BOTTOM = 8, 290, 112


class Trace(NamedTuple):
    """A series as it is drawn."""

    name: str
    style: int
    means: dict[int, float]
    """Each point's value, by the first of the chapters that it stands for."""
    path: str
    band: str
    """The outline of each point's lowest and highest values."""
    dots: list[tuple[float, float]]
    latest: str
    low: str
    high: str


class Drawing:
    """A chart on its scales, from chapter `first` to `last`. A point is `stride` chapters."""

    def __init__(self, chart: Chart, first: int, last: int, unit: str) -> None:
        self.chart, self.first, self.last, self.unit = chart, first, last, unit
        self.stride = ceil((last - first + 1) / MOST_POINTS)
        ranges = [(min(each.values()), max(each.values())) for each in chart.series.values()]
        lows, highs = zip(chart.span, *ranges, strict=True)
        y = Scale(min(lows), max(highs), BOTTOM, TOP)
        self.y = y if (y.low, y.high) == chart.span else y.rounded()
        self.x = Scale(first, last, 12 + 7 * max(3, *(len(str(t)) for t in self.y.ticks())), RIGHT)
        self.traces = [self._trace(n, *each) for n, each in enumerate(chart.series.items())]

    def rows(self) -> Iterator[tuple[str, list[str]]]:
        """The chapters of each point, and each trace's value there."""
        for first in range(self.first, self.last + 1, self.stride):
            last = min(first + self.stride - 1, self.last)
            means = [_figure(t.means[first]) if first in t.means else "" for t in self.traces]
            yield f"{first}–{last}" if last > first else str(first), means

    def _trace(self, index: int, name: str, series: Series) -> Trace:
        chapters, values, x, y = list(series), list(series.values()), self.x, self.y
        ends = range(self.first - 1, self.last + self.stride, self.stride)
        cuts = [bisect_right(chapters, n) for n in ends]
        means, points, lows, highs = {}, [], [], []
        for row, (start, end) in enumerate(pairwise(cuts)):
            if some := values[start:end]:
                across = (chapters[start] + chapters[end - 1]) / 2
                mean = means[row * self.stride + self.first] = fmean(some)
                points.append((across, mean))
                lows.append((across, min(some)))
                highs.append((across, max(some)))
        banded = self.stride > 1 and len(self.chart.series) == 1
        band = line(highs + lows[::-1], x, y) if banded else ""
        dots = [(x(a), y(up)) for a, up in (points if x.high - x.low < MOST_DOTS else points[-1:])]
        figures = map(_figure, (values[-1], min(values), max(values)))
        return Trace(name, index % LINE_STYLES, means, line(points, x, y), band, dots, *figures)


def _figure(value: float) -> str:
    return f"{value:z,.1f}".removesuffix(".0").replace("-", "−")


def drawings_of(session: Session) -> list[Drawing]:
    """Every chart that has something to show."""
    charts = charts_of(session)
    ends = (next(reversed(series)) for chart in charts for series in chart.series.values())
    last = max(ends, default=0)
    return [Drawing(chart, session.calendar.first, last, session.game.unit) for chart in charts]


def charts_html(session: Session) -> Markup:
    """Every chart with its table, for a page with no kernel. Nothing before there are numbers."""
    drawings = drawings_of(session)
    return render("story/charts/charts.html", drawings=drawings) if drawings else Markup()
