"""What a cell shows when its save is missing."""

from pathlib import Path

from IPython.core.getipython import get_ipython
from IPython.display import display

from utopia_nb.hosts.jupyter.view_widget import ViewWidget
from utopia_nb.widgets.panels.browser_copy.restore import MissingSave


def offer_browser_copy(save: Path) -> None:
    """Under a notebook's cell, offer the browser's copies of a missing save."""
    if get_ipython():
        display(ViewWidget(MissingSave(save)))
