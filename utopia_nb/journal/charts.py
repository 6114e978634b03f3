"""A campaign's numbers drawn as line charts, for the screen and the book alike."""

from itertools import groupby
from math import ceil
from statistics import fmean
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from utopia_nb.core.history import History
from utopia_nb.core.session import Session
from utopia_nb.journal.numbers import Chart, Series, charts_of
from utopia_nb.journal.plot import Scale, line
from utopia_nb.journal.templating import environment

MOST_POINTS = 52
MOST_DOTS = 16
TOP, RIGHT, BOTTOM = 8, 290, 112


class Trace(NamedTuple):
    """A series as it is drawn. `means` are by the first chapter of each stretch."""

    name: str
    means: Series
    path: str
    band: str
    """The outline of each stretch's lowest and highest values."""
    dots: list[tuple[float, float]]
    latest: float
    low: float
    high: float


class Drawing(NamedTuple):
    """A chart on its scales."""

    chart: Chart
    x: Scale
    y: Scale
    traces: list[Trace]


def _trace(name: str, series: Series, stride: int, x: Scale, y: Scale) -> Trace:
    means, middle, lows, highs = {}, [], [], []
    for stretch, members in groupby(series, lambda chapter: (chapter - 1) // stride):
        chapters = list(members)
        values, at = [series[each] for each in chapters], (chapters[0] + chapters[-1]) / 2
        means[stretch * stride + 1] = mean = fmean(values)
        middle.append((at, mean))
        lows.append((at, min(values)))
        highs.append((at, max(values)))
    band = line(highs + lows[::-1], x, y) if stride > 1 else ""
    dotted = middle if x.high <= MOST_DOTS else middle[-1:]
    dots = [(x(across), y(up)) for across, up in dotted]
    values = list(series.values())
    return Trace(name, means, line(middle, x, y), band, dots, values[-1], min(values), max(values))


def _drawing(chart: Chart, last: int, stride: int) -> Drawing:
    values = [*chart.span, *(value for each in chart.series.values() for value in each.values())]
    y = Scale(min(values), max(values), BOTTOM, TOP)
    if (y.low, y.high) != chart.span:
        y = y.rounded()
    x = Scale(1, last, 12 + 7 * max(3, *(len(str(tick)) for tick in y.ticks())), RIGHT)
    return Drawing(chart, x, y, [_trace(*each, stride, x, y) for each in chart.series.items()])


def _figure(value: float) -> str:
    return f"{value:z,.1f}".removesuffix(".0").replace("-", "−")


_DRAWN: WeakKeyDictionary[History, tuple[str, Markup]] = WeakKeyDictionary()


def charts_html(session: Session) -> Markup:
    """Every chart, or nothing before there are numbers. Drawn again only when play moves on."""
    history = session.history
    if history not in _DRAWN or _DRAWN[history][0] != history.moved:
        _DRAWN[history] = history.moved, _draw(session)
    return _DRAWN[history][1]


def _draw(session: Session) -> Markup:
    charts = charts_of(session)
    if not charts:
        return Markup()
    last = max(max(series) for chart in charts for series in chart.series.values())
    stride = ceil(last / MOST_POINTS)
    return Markup(
        environment.get_template("charts.html").render(
            drawings=[_drawing(chart, last, stride) for chart in charts],
            last=last,
            stride=stride,
            unit=session.game.unit,
            figure=_figure,
        )
    )
