"""The sphere as a widget of its own."""

from typing import TYPE_CHECKING

from utopia_nb.journal.sphere import sphere_graph, to_pyvis
from utopia_nb.widgets.widget import KitWidget

if TYPE_CHECKING:
    from pyvis.network import Network

    from utopia_nb.journal.sphere import Graph


class SphereWidget(KitWidget):
    """The network of characters, people, organizations and places."""

    def graph(self) -> "Graph":
        """A networkx graph whose nodes carry `name`, `category` and `reputation`."""
        self.screen.session.refresh()
        return sphere_graph(self.screen.play)

    def to_pyvis(self) -> "Network":
        """A pyvis network."""
        return to_pyvis(self.graph())
