"""The odds explorer as a widget."""

from typing import TYPE_CHECKING, Any

from utopia_nb.hosts.jupyter.view_widget import ViewWidget
from utopia_nb.story.charts.odds_frames import distributions_frame, heat_frame
from utopia_nb.widgets.panels.explorer.panel import Explore, ExplorerPage

if TYPE_CHECKING:
    import pandas as pd


class ExplorerWidget(ViewWidget):
    """The odds explorer on its own."""

    def __init__(self, title: str, explore: Explore, start: dict[str, Any]) -> None:
        self.page = ExplorerPage(title, explore, start)
        super().__init__(self.page)

    @property
    def distributions(self) -> "pd.DataFrame":
        """The chance of each total on each side, as the controls are set now."""
        return distributions_frame(self.page.explore(**self.page.values))

    @property
    def heat_map(self) -> "pd.DataFrame":
        """The heat map's chances of success, as the controls are set now."""
        return heat_frame(self.page.explore(**self.page.values))

    def __repr__(self) -> str:
        return "The odds explorer. Run this cell to use it."
