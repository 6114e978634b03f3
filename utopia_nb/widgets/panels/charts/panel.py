"""The charts tab."""

from markupsafe import Markup

from utopia_nb.story.charts.line_charts import drawings_of
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

_EMPTY = Markup('<p class="un-muted">Nothing to chart yet. Roll some dice, or close a {}.</p>')


@part("tab", title="Charts", order=70)
def charts(screen: Screen) -> str:
    """The campaign's numbers so far."""
    if drawings := drawings_of(screen.session):
        return screen.html("widgets/panels/charts/tab.html", drawings=drawings)
    return _EMPTY.format(screen.session.game.unit)
