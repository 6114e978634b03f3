"""The charts tab."""

from utopia_nb.story.charts.line_charts import drawings_of
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class ChartsState(PanelState, name="charts"):
    """The Charts tab."""

    tables: dict[str, bool] = {}
    """Whether a chart is also shown as a table, by its title."""


@part("tab", title="Charts", order=70)
def charts(screen: Screen) -> str:
    """The campaign's numbers so far."""
    session, tables = screen.session, screen.ui.of(ChartsState).tables
    if not (drawings := drawings_of(session)):
        return render("widgets/panels/charts/empty.html", unit=session.game.unit)
    return render("widgets/panels/charts/tab.html", drawings=drawings, tables=tables)
