"""What the sphere tab works out about the network, kept until play changes it."""

from functools import cached_property
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from utopia_nb.core.cast import handles
from utopia_nb.journal.circle import introductions, linchpins, nearest
from utopia_nb.journal.sphere import Positions, drawing, graph_in, layout
from utopia_nb.widgets.screen import Screen

if TYPE_CHECKING:
    from utopia_nb.journal.sphere import Graph

CROWD = 100
"""With more nodes than this, a line from the character to each would hide the links."""


class Survey:
    """The network as one character saw it in one chapter."""

    def __init__(self, screen: Screen, chapter: int) -> None:
        history, play = screen.session.history, screen.play
        self.graph = graph_in(history, play, chapter)
        self._who, self._handles, self._placed = play.who, handles(play.state), history.positions

    def name(self, node: str) -> str:
        """What to call a node, with a number if its name is shared."""
        return self._handles.of.get(node) or str(self.graph.nodes[node]["name"])

    @cached_property
    def whole(self) -> Markup:
        """Everyone, for `data-graph`, standing where they do today."""
        return _json(self.graph, layout({**self._handles.of, **self.graph.nodes}, self._placed))

    def around(self, centre: str) -> Markup:
        """Someone in the middle of those nearest to them, for `data-graph`."""
        nodes = nearest(self.graph, centre)
        return _json(self.graph.subgraph(nodes), layout(nodes, {}))

    def rows(self, wanted: str) -> list[tuple[str, dict[str, Any]]]:
        """The cast by name, or those whose name, role or kind has this in it."""
        return [(node, about) for text, node, about in self._sorted if wanted in text]

    @cached_property
    def _sorted(self) -> list[tuple[str, str, dict[str, Any]]]:
        return sorted(
            (f"{self.name(node)} {about['role']} {about['category']}".casefold(), node, about)
            for node, about in self.graph.nodes(data=True)
            if about["category"] != "character"
        )

    @cached_property
    def linchpins(self) -> list[tuple[str, bool]]:
        """Who holds the circle together."""
        return linchpins(self.graph)

    def introductions(self, target: str) -> list[list[str]]:
        """Who can introduce the character to someone."""
        return introductions(self.graph, self._who, target)


def _json(graph: "Graph", spots: Positions) -> Markup:
    nodes, edges = drawing(graph)
    for node in nodes:
        node["x"], node["y"] = spots[node["id"]]
    if len(nodes) > CROWD:
        edges = [
            edge | {"color": {"color": edge["color"], "opacity": 0.3}}
            for edge in edges
            if "label" in edge
        ]
    return htmlsafe_json_dumps({"nodes": nodes, "edges": edges}, separators=(",", ":"))


_SURVEYS: WeakKeyDictionary[Screen, tuple[object, Survey]] = WeakKeyDictionary()


def survey(screen: Screen, chapter: int) -> Survey:
    """The survey that a screen shows."""
    history = screen.session.history
    key = history, history.moved, screen.play.who, chapter, dict(history.positions)
    if screen not in _SURVEYS or _SURVEYS[screen][0] != key:
        _SURVEYS[screen] = key, Survey(screen, chapter)
    return _SURVEYS[screen][1]
