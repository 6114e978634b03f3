"""Focus's list of chapters. A long one is cut into runs, and only one run is spelt out."""

from math import isqrt

from markupsafe import Markup

from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.pane.chapters import title_and_opening
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

SHORTEST_RUN = 20


class ContentsState(PanelState, name="contents", shared=True):
    """Which run of chapters is spelt out."""

    around: int = 0
    """A chapter in it. By default, the one in view."""


def contents_html(screen: Screen) -> Markup:
    """Every chapter so far, under the campaign's name."""
    session, numbers = screen.session, screen.numbers
    size = max(SHORTEST_RUN, isqrt(len(numbers)) // 10 * 10)
    around = screen.ui.of(ContentsState).around
    around = around if around in numbers else screen.number
    runs = [numbers[start : start + size] for start in range(0, len(numbers), size)]
    spelt = next(run for run in runs if around in run)
    return render(
        "widgets/panels/page/contents.html",
        name=session.save.path.stem.replace("-", " "),
        unit=session.game.unit,
        runs=runs,
        spelt=spelt,
        titles={number: title_and_opening(screen, number) for number in spelt},
        shown=screen.number,
        current=session.calendar.chapter,
    )
