"""What the sphere tab works out about the network."""

from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from utopia_nb.core.state.cast import Person, handles
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.cast.connections import Connections
from utopia_nb.story.cast.sphere import (
    Positions,
    drawn_edges,
    drawn_node,
    on_spiral,
    play_in,
    sphere_graph,
)
from utopia_nb.story.pictures.reading import portraits
from utopia_nb.widgets.panels.sphere.network_data import Item, changes_attribute, graph_attribute
from utopia_nb.widgets.screen import Screen

CROWD = 100
"""With more nodes than this, a line from the character to each would hide the links."""


class NetworkView:
    """The network as a screen's character saw it at the end of a chapter."""

    def __init__(self, screen: Screen[Any], chapter: int, *, near: bool) -> None:
        now, self.chapter = screen.play, chapter
        self._screen, self._then = screen, play_in(screen.session.history, now, chapter)
        self.crowded = sum(len(self._then.state.all(m)) for m in (Protagonist, Person)) > CROWD
        today = None if self._then is now else now.state
        self.graph = sphere_graph(self._then, today, opinions=near or not self.crowded)
        self.circle = Connections(self.graph)
        self._handles = handles(now.state)
        self._characters = [each.id for each in now.state.all(Protagonist)]

    def name(self, node: str) -> str:
        """What to call a node, with a number if its name is shared."""
        return self._handles.of.get(node) or str(self.graph.nodes[node]["name"])

    def whole(self, extra: Iterable[Item]) -> Markup:
        """Everyone, for `data-graph`, where they were dragged or else were put when they came."""
        placed = self._screen.session.history.positions
        spots = {node: placed.get(node) or on_spiral(self._arrival(node)) for node in self.graph}
        return changes_attribute(self._screen, self._items(spots, extra, crowded=self.crowded))

    def _arrival(self, node: str) -> int:
        if node in self._characters:
            return self._characters.index(node)
        return len(self._characters) + self._then.state.arrival(node)

    def around(self, centre: str, extra: Iterable[Item]) -> Markup:
        """Someone in the middle of those nearest to them, for `data-graph`."""
        spots = {node: on_spiral(n) for n, node in enumerate(self.circle.nearest(centre))}
        return graph_attribute(self._items(spots, extra, crowded=False))

    def _items(self, spots: Positions, extra: Iterable[Item], *, crowded: bool) -> Iterator[Item]:
        """Some nodes, and the edges among them, with any `extra` ones."""
        faces = portraits(self._screen.session.history)
        for node, (x, y) in spots.items():
            portrait = {"portrait": faces[node].image} if node in faces else {}
            yield drawn_node(self.graph, node) | {"x": x, "y": y} | portrait
        yield from drawn_edges(self.graph, spots, crowded=crowded)
        yield from (edge for edge in extra if edge["from"] in spots and edge["to"] in spots)
