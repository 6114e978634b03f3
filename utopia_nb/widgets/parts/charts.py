"""The charts tab."""

from markupsafe import Markup

from utopia_nb.journal.charts import charts_html
from utopia_nb.widgets.screen import Screen, part

_EMPTY = Markup('<p class="un-muted">Nothing to chart yet. Roll some dice, or close a {}.</p>')


@part("tab", title="Charts", order=70)
def charts(screen: Screen) -> str:
    """The campaign's numbers so far."""
    return charts_html(screen.session) or _EMPTY.format(screen.session.game.unit)
