"""The charts tab."""

from markupsafe import Markup

from utopia_nb.story.charts.line_charts import drawings_of
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

_EMPTY = Markup('<p class="un-muted">Nothing to chart yet. Roll some dice, or close a {}.</p>')


class ChartsState(PanelState, name="charts"):
    """The Charts tab."""

    tables: dict[str, bool] = {}
    """Whether a chart is also shown as a table, by its title."""


@part("tab", title="Charts", order=70)
def charts(screen: Screen) -> str:
    """The campaign's numbers so far."""
    if drawings := drawings_of(screen.session):
        return render(
            "widgets/panels/charts/tab.html",
            drawings=drawings,
            tables=screen.ui.of(ChartsState).tables,
        )
    return _EMPTY.format(screen.session.game.unit)
