"""The odds explorer: a roll's two totals overlaid, and a heat map of rolls like it."""

import inspect
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from utopia_nb.core.dice.exploration import Exploration, Side
from utopia_nb.core.errors import PlayError
from utopia_nb.story.charts.plot import Scale, line
from utopia_nb.widgets.screen import Screen, environment
from utopia_nb.widgets.ui_state import ScreenState, UiState

if TYPE_CHECKING:
    pass

Explore = Callable[..., Exploration]

FORM = "form:odds"
LABELS = {
    "d10": "Your d10s",
    "d6": "Your d6s",
    "modifier": "Modifier",
    "against_d6": "Danger d6s",
    "against": "Or a fixed number",
    "ties": "Ties succeed",
    "skill": "Skill",
    "opposition": "Opposition",
    "active": "They roll too",
}
SIGNED = ("modifier", "skill", "opposition")
VISIBLE = 0.0002
"""Totals less likely than this, at either end, are left off the chart."""


def settings(explore: Explore, start: dict[str, Any], form: dict[str, Any]) -> dict[str, Any]:
    """Every argument of `explore`: as the form has it, or else as it started."""
    defaults = {name: p.default for name, p in inspect.signature(explore).parameters.items()}
    values = {name: form.get(name, start.get(name, each)) for name, each in defaults.items()}
    for name, value in values.items():
        if value == "":
            values[name] = defaults[name]
        elif isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value):
            values[name] = int(value)
    return values


def explorer_html(explore: Explore, values: dict[str, Any]) -> Markup:
    """The controls and both charts, or in their place what is wrong with the numbers."""
    found, chart, problem = None, None, ""
    try:
        found = explore(**values)
        chart = _chart(found)
    except PlayError as error:
        name, _, rest = str(error).partition(" ")
        problem = f"{LABELS.get(name, name)}: this {rest}"
    context = {"values": values, "labels": LABELS, "signed": SIGNED, "problem": problem}
    return Markup(
        environment.get_template("widgets/panels/explorer/explorer.html").render(
            context, found=found, chart=chart
        )
    )


def picked_skill(screen: Screen, levels: dict[str, int]) -> str:
    """The skill that the tab starts from: by default, the best."""
    picked = screen.ui.get("odds skill")
    return picked if picked in levels else max(levels, key=lambda skill: levels[skill])


def explorer_tab(
    screen: Screen,
    levels: dict[str, int],
    explore: Explore,
    start: dict[str, Any],
    chance: float | None = None,
) -> Markup:
    """The explorer under a row of the character's skills.

    `chance` is the picked skill's real one, where more than its dice can go wrong.
    """
    body = explorer_html(explore, settings(explore, start, screen.ui.get(FORM, {})))
    picked = picked_skill(screen, levels)
    return screen.html(
        "widgets/panels/explorer/tab.html", levels=levels, picked=picked, chance=chance, body=body
    )


def _chart(found: Exploration) -> dict[str, Any]:
    """Scales, and each side's outline; a side with only one total is a line across the chart."""
    sides = found.roll, found.against
    likely = [
        t for side in sides for t, chance in side.total.by_total().items() if chance > VISIBLE
    ]
    spread = [side.total.chances.max() for side in sides if len(side.total.chances) > 1]
    x = Scale(min(likely) - 1, max(likely) + 1, 34, 392)
    y = Scale(0, 100 * max(spread, default=1), 196, 16).rounded()

    def outline(side: Side) -> str:
        if len(side.total.chances) == 1:
            return line([(side.total.low, 0), (side.total.low, y.high)], x, y)
        shown = [(t, c) for t, c in side.total.by_total().items() if x.low < t < x.high]
        steps = [(total + half, 100 * chance) for total, chance in shown for half in (-0.5, 0.5)]
        return line([(steps[0][0], 0), *steps, (steps[-1][0], 0)], x, y)

    means = [sum(t * chance for t, chance in side.total.by_total().items()) for side in sides]
    return {"x": x, "y": y, "outlines": [outline(side) for side in sides], "means": means}


class ExplorerPage:
    """The view behind `ExplorerWidget`."""

    def __init__(self, title: str, explore: Explore, start: dict[str, Any]) -> None:
        self.title, self.explore, self.start = title, explore, start
        self.ui = UiState([ScreenState])
        self.notice = ""

    @property
    def values(self) -> dict[str, Any]:
        """The numbers as they are set now."""
        return settings(self.explore, self.start, self.ui.get(FORM, {}))

    def render(self) -> str:
        """The explorer in a frame of its own."""
        body = explorer_html(self.explore, self.values)
        return environment.get_template("widgets/panels/explorer/page.html").render(
            page=self, body=body
        )

    def handle(self, message: dict[str, Any]) -> dict[str, Any]:
        """Take the form's values, or those of a square of the heat map."""
        if message["do"] == "form":
            self.ui[FORM] = message["values"]
        elif message["do"] == "show":
            self.ui.update(message["ui"])
        return {}
