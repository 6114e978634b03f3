"""What the sphere tab works out about the network, kept in step with play."""

from collections.abc import Container, Iterator
from itertools import chain
from operator import itemgetter
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup

from utopia_nb.core.rules.cache import once_for_each
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.cast.connections import Connections
from utopia_nb.story.cast.live_graph import LiveGraph
from utopia_nb.story.cast.sphere import drawn_edges, drawn_node, on_spiral
from utopia_nb.widgets.panels.sphere.network_data import Item, NetworkData, graph_attribute
from utopia_nb.widgets.screen import Screen

CROWD = 100
"""With more nodes than this, a line from the character to each would hide the links."""

Row = tuple[str, dict[str, Any]]


class NetworkView:
    """The network as one character sees it, in whichever chapter it was last turned to."""

    def __init__(self, history: History, play: Play, picture: NetworkData) -> None:
        self._live_graph, self._picture = LiveGraph(play), picture
        self.graph = self._live_graph.graph
        self.circle = Connections(self.graph)
        self._who, self._handles = play.who or "", handles(play.state)
        self._characters = [each.id for each in play.state.all(Protagonist)]
        self._seen: object = None
        self._placed, self._drawn_placed = history.positions, dict(history.positions)
        self._drawn_crowded: bool | None = None
        self._undrawn: set[str] = set()
        self._rows: dict[str, tuple[str, Row]] = {}
        self._listed_handles, self._unlisted = self._handles, set(self.graph)

    def turn_to(self, history: History, play: Play, chapter: int) -> None:
        """Show a chapter, with whatever has been played since."""
        if self._seen == (history.moved, chapter):
            return
        nodes = self._live_graph.catch_up(history, play, chapter)
        if self.graph is not self._live_graph.graph:
            self.graph = self._live_graph.graph
            self.circle = Connections(self.graph)
        else:
            self.circle.forget(nodes)
        self._undrawn |= nodes
        self._unlisted |= nodes
        self._handles, self._seen = handles(play.state), (history.moved, chapter)

    @property
    def crowded(self) -> bool:
        """Whether there are too many nodes to read at once."""
        return len(self.graph) > CROWD

    def name(self, node: str) -> str:
        """What to call a node, with a number if its name is shared."""
        return self._handles.of.get(node) or str(self.graph.nodes[node]["name"])

    def whole(self) -> Markup:
        """Everyone, for `data-graph`, standing where they do today."""
        graph, crowded = self.graph, self.crowded
        if self._drawn_placed != self._placed:
            self._undrawn.update(n for n, _ in self._drawn_placed.items() ^ self._placed.items())
            self._drawn_placed = dict(self._placed)
        everyone = self._drawn_crowded != crowded
        if everyone:
            self._picture.clear()
        for node in graph if everyone else sorted(self._undrawn):
            there = node in graph
            items = self._items(node, self._spot(node), graph, crowded=crowded) if there else ()
            self._picture.draw(node, items)
        self._undrawn, self._drawn_crowded = set(), crowded
        return self._picture.attribute()

    def _spot(self, node: str) -> tuple[int, int]:
        """Where it was dragged, or else the place that it was given when it came."""
        if node in self._placed:
            return self._placed[node]
        if node in self._characters:
            return on_spiral(self._characters.index(node))
        return on_spiral(len(self._characters) + self._live_graph.play.state.arrival(node))

    def around(self, centre: str) -> Markup:
        """Someone in the middle of those nearest to them, for `data-graph`."""
        near = self.circle.nearest(centre)
        drawn = (
            self._items(each, on_spiral(n), near, crowded=False) for n, each in enumerate(near)
        )
        return graph_attribute(chain.from_iterable(drawn))

    def _items(
        self, node: str, spot: tuple[int, int], among: Container[str], *, crowded: bool
    ) -> Iterator[Item]:
        """A node, and the edges that lead to it from among some others."""
        yield drawn_node(self.graph, node) | dict(zip("xy", spot, strict=True))
        for source in filter(among.__contains__, self.graph.predecessors(node)):
            for edge in drawn_edges(self.graph, source, node):
                if not crowded:
                    yield edge
                elif "label" in edge:
                    yield edge | {"color": {"color": edge["color"], "opacity": 0.3}}

    def rows(self, wanted: str) -> list[Row]:
        """The cast by name, or those whose name, role or kind has this in it."""
        if self._listed_handles is not self._handles:
            renamed = self._listed_handles.of.items() ^ self._handles.of.items()
            self._unlisted.update(node for node, _ in renamed)
        for node in self._unlisted:
            self._rows.pop(node, None)
            if node in self.graph and node not in self._characters:
                about = self.graph.nodes[node]
                text = f"{self.name(node)} {about['role']} {about['category']}".casefold()
                self._rows[node] = text, (node, about)
        if self._unlisted:
            self._rows = dict(sorted(self._rows.items(), key=itemgetter(1)))
        self._listed_handles, self._unlisted = self._handles, set()
        return [row for text, row in self._rows.values() if wanted in text]

    def introductions(self, target: str) -> list[list[str]]:
        """Who can introduce the character to someone."""
        return self.circle.introductions(self._who, target)


@once_for_each
def network_data_of(_: Screen) -> NetworkData:
    """The whole network as a screen has sent it."""
    return NetworkData()


_SURVEYS: WeakKeyDictionary[Screen, tuple[object, NetworkView]] = WeakKeyDictionary()


def network_view(screen: Screen, chapter: int) -> NetworkView:
    """The view of the network that a screen shows."""
    history, play = screen.session.history, screen.play
    characters = [(each.id, each.name) for each in play.state.all(Protagonist)]
    key = history, play.who, characters
    was, known = _SURVEYS.pop(screen, (None, None))
    if not known or was != key:
        known = NetworkView(history, play, network_data_of(screen))
    known.turn_to(history, play, chapter)
    _SURVEYS[screen] = key, known
    return known
