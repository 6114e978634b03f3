"""What the sphere tab works out about the network, kept in step with play."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import filterfalse
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup

from utopia_nb.core.cast import handles
from utopia_nb.core.history import History
from utopia_nb.core.memo import once_for_each
from utopia_nb.core.play import Play
from utopia_nb.core.records import Protagonist
from utopia_nb.journal.circle import Circle
from utopia_nb.journal.sphere import Positions, drawn_edges, drawn_node, graph_in, layout
from utopia_nb.journal.upkeep import Upkeep
from utopia_nb.widgets.picture import Item, Picture, graph_attribute
from utopia_nb.widgets.screen import Screen

CROWD = 100
"""With more nodes than this, a line from the character to each would hide the links."""


class Survey:
    """The network as one character saw it in one chapter."""

    def __init__(self, history: History, play: Play, chapter: int, picture: Picture) -> None:
        self.graph, self._picture = graph_in(history, play, chapter), picture
        self._upkeep, self._placed = Upkeep(self.graph, history), history.positions
        self._who, self._handles = play.who or "", handles(play.state)
        self._laid_out: object = None
        self._spots: Positions = {}
        self._drawn_crowded: bool | None = None
        self._undrawn: set[str] = set()

    def catch_up(self, history: History, play: Play) -> bool:
        """Take in what has been played since. If it cannot, a new survey is needed."""
        links = len(self._upkeep.link_ids)
        nodes = self._upkeep.catch_up(history, play)
        if nodes is None:
            return False
        if nodes:
            vars(self).pop("_sorted", None)
        if links != len(self._upkeep.link_ids):
            vars(self).pop("circle", None)
        for gone in filterfalse(self.graph.has_node, nodes):
            self._picture.drop(gone)
            self._laid_out = None
        self._undrawn |= nodes
        self._handles = handles(play.state)
        return True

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
        if self._laid_out != (len(graph), self._placed):
            spots = layout({**self._handles.of, **dict.fromkeys(graph)}, self._placed)
            self._undrawn.update(node for node in graph if spots[node] != self._spots.get(node))
            self._spots, self._laid_out = spots, (len(graph), dict(self._placed))
        if self._drawn_crowded != crowded:
            self._picture.clear()
            self._undrawn, self._drawn_crowded = set(graph), crowded
        if self._undrawn:
            nodes = filter(self._undrawn.__contains__, graph)
            self._picture.put(self._items(nodes, self._spots, crowded=crowded))
            self._undrawn = set()
        return self._picture.attribute()

    def around(self, centre: str) -> Markup:
        """Someone in the middle of those nearest to them, for `data-graph`."""
        spots = layout(self.circle.nearest(centre), {})
        return graph_attribute(self._items(spots, spots, crowded=False))

    def _items(self, nodes: Iterable[str], spots: Positions, *, crowded: bool) -> Iterator[Item]:
        """These nodes, and the edges that lead to them from those that have a spot."""
        for node in nodes:
            yield drawn_node(self.graph, node) | dict(zip("xy", spots[node], strict=True))
            for source in filter(spots.__contains__, self.graph.predecessors(node)):
                for edge in drawn_edges(self.graph, source, node):
                    if not crowded:
                        yield edge
                    elif "label" in edge:
                        yield edge | {"color": {"color": edge["color"], "opacity": 0.3}}

    def rows(self, wanted: str) -> list[tuple[str, dict[str, Any]]]:
        """The cast by name, or those whose name, role or kind has this in it."""
        return [row for text, row in self._sorted if wanted in text]

    @cached_property
    def _sorted(self) -> list[tuple[str, tuple[str, dict[str, Any]]]]:
        return sorted(
            (f"{self.name(node)} {about['role']} {about['category']}".casefold(), (node, about))
            for node, about in self.graph.nodes(data=True)
            if about["category"] != "character"
        )

    @cached_property
    def circle(self) -> Circle:
        """The links among the cast."""
        return Circle(self.graph)

    def introductions(self, target: str) -> list[list[str]]:
        """Who can introduce the character to someone."""
        return self.circle.introductions(self._who, target)


@once_for_each
def picture_of(_: Screen) -> Picture:
    """The whole network as a screen has sent it."""
    return Picture()


_SURVEYS: WeakKeyDictionary[Screen, tuple[object, Survey]] = WeakKeyDictionary()


def survey(screen: Screen, chapter: int) -> Survey:
    """The survey that a screen shows."""
    history, play = screen.session.history, screen.play
    characters = [(each.id, each.name) for each in play.state.all(Protagonist)]
    past = chapter < play.chapter and (chapter, history.moved)
    key = history, play.who, characters, past
    was, known = _SURVEYS.pop(screen, (None, None))
    if not known or was != key or not (past or known.catch_up(history, play)):
        known = Survey(history, play, chapter, picture_of(screen))
    _SURVEYS[screen] = key, known
    return known
