"""The explorer's two charts, laid out in a box of 400 by 218."""

from typing import Any, NamedTuple

from markupsafe import Markup

from utopia_nb.core.dice.exploration import Exploration, Side
from utopia_nb.story.charts.plot import Scale, line
from utopia_nb.story.templating import render

VISIBLE = 0.0002
"""Totals less likely than this, at either end, are left off the chart."""


class Curve(NamedTuple):
    """One side's total. A side with only one total is a line across the chart."""

    dice: str
    outline: str
    mean: float
    varies: bool


class Square(NamedTuple):
    """One roll of the heat map. `values` are the explorer's numbers for it."""

    x: float
    column: int
    chance: float
    values: dict[str, Any]

    @property
    def label(self) -> str:
        """Its chance as a whole percentage, which is 0 or 100 only if it is certain."""
        if 0 < self.chance < 0.01:
            return "<1"
        return ">99" if 0.99 < self.chance < 1 - 1e-12 else str(round(self.chance * 100))

    @property
    def opacity(self) -> float:
        """Even chances are the palest."""
        return round(0.04 + abs(self.chance - 0.5) * 0.8, 2)


def totals_html(found: Exploration) -> Markup:
    """The two totals, overlaid."""
    sides = found.roll, found.against
    likely = [t for side in sides for t, c in side.total.by_total().items() if c > VISIBLE]
    spread = [side.total.chances.max() for side in sides if len(side.total.chances) > 1]
    x = Scale(min(likely) - 1, max(likely) + 1, 34, 392)
    y = Scale(0, 100 * max(spread, default=1), 196, 16).rounded()

    def curve(side: Side) -> Curve:
        chances, varies = side.total.by_total().items(), len(side.total.chances) > 1
        points: list[tuple[float, float]] = [(side.total.low, 0), (side.total.low, y.high)]
        if varies:
            shown = [(t, 100 * c) for t, c in chances if x.low < t < x.high]
            steps = [(total + half, chance) for total, chance in shown for half in (-0.5, 0.5)]
            points = [(steps[0][0], 0), *steps, (steps[-1][0], 0)]
        mean = round(sum(total * chance for total, chance in chances), 1) + 0  # Never −0.
        return Curve(side.dice, line(points, x, y), mean, varies)

    return render("widgets/panels/explorer/totals.html", x=x, y=y, curves=list(map(curve, sides)))


def heat_map_html(found: Exploration, values: dict[str, Any]) -> Markup:
    """The chance of success in rolls like this one. Positions are those of the centres."""
    rows, columns = found.rows, found.columns
    width, height = 360 / len(columns.values), 180 / len(rows.values)
    xs = [round(38 + width * (n + 0.5), 1) for n in range(len(columns.values))]
    grid = []
    for n, (row, chances) in enumerate(zip(rows.values, found.heat, strict=True)):
        squares = [
            Square(x, column, chance, values | {rows.argument: row, columns.argument: column})
            for x, column, chance in zip(xs, columns.values, chances, strict=True)
        ]
        grid.append((row, round(32 + height * (n + 0.5), 1), squares))
    box = {"x": 1 - width / 2, "y": 1 - height / 2, "width": width - 2, "height": height - 2}
    return render(
        "widgets/panels/explorer/heat_map.html",
        rows=rows.title,
        columns=columns.title,
        headings=zip(columns.values, xs, strict=True),
        grid=grid,
        box={name: round(size, 1) for name, size in box.items()},
        current=values,
    )
