"""The odds explorer: a roll's two totals overlaid, and a heat map of rolls like it."""

import inspect
import re
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from utopia_nb.core.dice.exploration import Exploration, settings_of
from utopia_nb.core.errors import PlayError
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.explorer.charts import heat_map_html, totals_html
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState
from utopia_nb.widgets.view import View

Explore = Callable[..., Exploration]

FORM = "odds"
ROUNDING = 1e-9


class OddsState(PanelState, name="odds"):
    """The Odds tab."""

    skill: str = ""
    start: dict[str, int | None] = {}
    """The real roll's numbers when the tab was last shown."""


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


def explorer_html(
    explore: Explore, values: dict[str, Any], skill: str = "", real: float = 0
) -> Markup:
    """The controls and both charts, or in their place what is wrong with the numbers.

    Where the dials give another chance than a `skill`'s `real` one, both are shown.
    """
    asked, parameters = settings_of(explore), inspect.signature(explore).parameters
    fields = [
        (name, value, asked[name], parameters[name].default) for name, value in values.items()
    ]
    chances, charts, problem = {}, Markup(), ""
    try:
        found = explore(**values)
        chances, charts = found.chances, totals_html(found) + heat_map_html(found, values)
    except PlayError as error:
        name, _, rest = str(error).partition(" ")
        problem = f"{asked[name].label if name in asked else name}: this {rest}"
    return render(
        "widgets/panels/explorer/explorer.html",
        differs=skill and abs(chances.get("success", real) - real) > ROUNDING,
        skill=skill,
        real=real,
        fields=fields,
        chances=chances,
        charts=charts,
        problem=problem,
    )


def picked_skill(screen: Screen[Any], levels: dict[str, int]) -> str:
    """The skill that the tab starts from: by default, the best."""
    picked = screen.ui.of(OddsState).skill
    return picked if picked in levels else max(levels, key=lambda skill: levels[skill])


def explorer_tab(
    screen: Screen[Any],
    levels: dict[str, int],
    explore: Explore,
    start: dict[str, Any],
    chance: float,
) -> Markup:
    """The explorer under a row of the character's skills, starting from one with this chance."""
    state, skill = screen.ui.of(OddsState), picked_skill(screen, levels)
    dials, start = screen.ui.form(FORM), settings(explore, start, {})
    if state.start and state.start != start:
        # A form sends every dial. Those that the player never moved follow the real roll.
        shown = settings(explore, state.start, dials)
        moved = {name for name in shown if shown[name] != state.start.get(name)}
        screen.ui.fill(FORM, {name: dials[name] for name in moved & dials.keys()})
    state.start = start
    return render(
        "widgets/panels/explorer/tab.html",
        levels=sorted(levels.items(), key=lambda each: -each[1]),
        picked=skill,
        body=explorer_html(explore, settings(explore, start, screen.ui.form(FORM)), skill, chance),
    )


class ExplorerPage(View):
    """The view behind `ExplorerWidget`."""

    def __init__(self, title: str, explore: Explore, start: dict[str, Any]) -> None:
        self.title, self.explore, self.start = title, explore, start
        super().__init__()

    @property
    def values(self) -> dict[str, Any]:
        """The numbers as they are set now."""
        return settings(self.explore, self.start, self.ui.form(FORM))

    def render(self) -> str:
        """The explorer in a frame of its own."""
        body = explorer_html(self.explore, self.values)
        return render(
            "widgets/panels/explorer/page.html", title=self.title, problem=self.notice, body=body
        )

    def answer(self, message: dict[str, Any]) -> None:
        """Take the form's values, or those of a square of the heat map."""
        if message["do"] == "form":
            self.ui.fill(FORM, message["values"])
        elif message["do"] == "show":
            self.ui.change(message["ui"])
