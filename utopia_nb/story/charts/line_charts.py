"""A campaign's numbers drawn as line charts, for the screen and the book alike."""

from bisect import bisect_right
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from utopia_nb.core.rules.cache import once_for_each
from utopia_nb.core.session import Session
from utopia_nb.story.charts.numbers import Chart, charts_of
from utopia_nb.story.charts.plot import Scale, point
from utopia_nb.story.charts.tallies import Series
from utopia_nb.story.templating import environment

MOST_POINTS = 52
MOST_DOTS = 16
TOP, RIGHT, BOTTOM = 8, 290, 112


class Stretch(NamedTuple):
    """The chapters that make one point: their mean, and where it and their extremes are drawn."""

    first: int
    mean: float
    middle: str
    low: str
    high: str


class Trace(NamedTuple):
    """A series as it is drawn."""

    name: str
    stretches: list[Stretch]
    path: str
    band: str
    """The outline of each stretch's lowest and highest values."""
    dots: list[list[str]]
    latest: float
    low: float
    high: float


class Drawing:
    """A chart on its scales, as far as chapter `last`."""

    def __init__(self, chart: Chart, last: int, unit: str) -> None:
        self.chart, self.last, self.unit = chart, last, unit
        self.stride = ceil(last / MOST_POINTS)
        ranges = [(min(each.values()), max(each.values())) for each in chart.series.values()]
        lows, highs = zip(chart.span, *ranges, strict=True)
        y = Scale(min(lows), max(highs), BOTTOM, TOP)
        self.y = y if (y.low, y.high) == chart.span else y.rounded()
        self.x = Scale(1, last, 12 + 7 * max(3, *(len(str(t)) for t in self.y.ticks())), RIGHT)
        self.traces = [
            self._trace(name, series, *extremes)
            for (name, series), extremes in zip(chart.series.items(), ranges, strict=True)
        ]

    @cached_property
    def picture(self) -> Markup:
        """Its title, lines and legend."""
        return _render("story/charts/chart.html", drawing=self)

    @cached_property
    def table(self) -> Markup:
        """The figure behind each point."""
        columns = [
            {(each.first - 1) // self.stride: each.mean for each in trace.stretches}
            for trace in self.traces
        ]
        return _render("story/charts/chart_table.html", drawing=self, columns=columns)

    def _trace(self, name: str, series: Series, low: float, high: float) -> Trace:
        chapters, values, x, y = list(series), tuple(series.values()), self.x, self.y
        cuts = [bisect_right(chapters, n) for n in range(0, self.last + self.stride, self.stride)]
        stretches = [
            _stretch(chapters[start], chapters[end - 1], values[start:end], x, y)
            for start, end in pairwise(cuts)
            if start < end
        ]
        _, _, middles, lows, highs = zip(*stretches, strict=True)
        banded = self.stride > 1 and len(self.chart.series) == 1
        band = f"M{' '.join(highs + lows[::-1])}" if banded else ""
        dots = [each.split(",") for each in (middles if x.high <= MOST_DOTS else middles[-1:])]
        return Trace(name, stretches, f"M{' '.join(middles)}", band, dots, values[-1], low, high)


@lru_cache(maxsize=2048)
def _stretch(first: int, last: int, values: tuple[float, ...], x: Scale, y: Scale) -> Stretch:
    """A roll changes only a line's last stretch, so the others are not worked out again."""
    mean, across = fmean(values), (first + last) / 2
    return Stretch(
        first, mean, *(point(across, up, x, y) for up in (mean, min(values), max(values)))
    )


def _figure(value: float) -> str:
    return f"{value:z,.1f}".removesuffix(".0").replace("-", "−")


def _render(template: str, **values: object) -> Markup:
    return Markup(environment.get_template(template).render(figure=_figure, **values))


@once_for_each
def _drawn(_: Session) -> dict[str, Drawing]:
    return {}


def drawings_of(session: Session) -> list[Drawing]:
    """Every chart that has something to show. Only those that have changed are drawn again."""
    charts, drawn = charts_of(session), _drawn(session)
    ends = (next(reversed(series)) for chart in charts for series in chart.series.values())
    last = max(ends, default=0)
    for chart in charts:
        known = drawn.get(chart.title)
        if not known or known.chart is not chart or known.last != last:
            drawn[chart.title] = Drawing(chart, last, session.game.unit)
    return [drawn[chart.title] for chart in charts]


def charts_html(session: Session) -> Markup:
    """Every chart with its table, for a page with no kernel. Nothing before there are numbers."""
    drawings = drawings_of(session)
    return _render("story/charts/charts.html", drawings=drawings) if drawings else Markup()
