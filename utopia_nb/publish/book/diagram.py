"""The network laid out for paper: the characters in the middle and the cast in a ring."""

from collections import Counter
from math import cos, degrees, hypot, sin, tau
from typing import TYPE_CHECKING, NamedTuple

import networkx as nx

from utopia_nb.story.cast.sphere import COLOURS, PROTAGONIST

if TYPE_CHECKING:
    from utopia_nb.story.cast.sphere import Graph

MOST_DRAWN = 60
RADIUS = 230
_LEVEL_LABELS = 14
"""Up to this many in the ring, names lie level. Beyond it, they point outwards."""
_LABELLED_LINKS = 16


class Node(NamedTuple):
    """A mark, and where its name goes."""

    name: str
    category: str
    reputation: int | None
    colour: str
    x: float
    y: float
    label: str
    """The SVG transform of its name."""
    anchor: str


class Edge(NamedTuple):
    """A link, or with a `reputation` someone's opinion of a character."""

    path: str
    label: str
    x: int
    y: int
    reputation: int | None
    colour: str


class Diagram(NamedTuple):
    """What to draw, and how many of the cast there was no room for."""

    nodes: list[Node]
    edges: list[Edge]
    left_out: int
    view_box: str


def diagram(graph: "Graph") -> Diagram:
    """The best connected and strongest feeling of the cast, with those linked side by side."""
    middle = [node for node in graph if graph.nodes[node]["category"] == "character"]
    cast = [node for node in graph if node not in middle]
    cast.sort(key=lambda node: (-graph.degree[node], -abs(graph.nodes[node]["reputation"] or 0)))
    circle: nx.Graph[str] = nx.Graph()
    circle.add_nodes_from(cast[:MOST_DRAWN])
    circle.add_edges_from([(a, b) for a, b in graph.edges() if a in circle and b in circle])
    ring = list(nx.dfs_preorder_nodes(circle))
    nodes = {
        node: _node(graph, node, index / len(group), radius, level=len(group) <= _LEVEL_LABELS)
        for group, radius in ((middle, 55 * (len(middle) > 1)), (ring, RADIUS))
        for index, node in enumerate(group)
    }
    drawn = [edge for edge in graph.edges(data=True) if edge[0] in nodes and edge[1] in nodes]
    labelled = sum("reputation" not in about for *_, about in drawn) <= _LABELLED_LINKS
    between: Counter[frozenset[str]] = Counter()
    edges = []
    for source, target, about in drawn:
        pair, standing = frozenset((source, target)), about.get("reputation")
        between[pair] += standing is None
        bend = between[pair] if standing is None else 0
        label = about["label"] if labelled else ""
        edges.append(_edge(nodes[source], nodes[target], bend, label, standing))
    reach = RADIUS + (45 if len(ring) <= _LEVEL_LABELS else 170)
    return Diagram(
        list(nodes.values()), edges, len(cast) - len(ring), f"-400 {-reach} 800 {2 * reach}"
    )


def _node(graph: "Graph", node: str, turn: float, radius: float, *, level: bool) -> Node:
    about, angle = graph.nodes[node], (turn - 0.25) * tau
    across, down = cos(angle), sin(angle)
    x, y, standing = radius * across, radius * down, about["reputation"]
    anchor = "start" if across >= 0 else "end"
    if about["category"] == "character":
        label, anchor = f"translate({x:.0f} {y + 32:.0f})", "middle"
    elif level:
        label = f"translate({x + 16 * across:.0f} {y + 22 * down:.0f})"
        anchor = "middle" if abs(across) < 0.1 else anchor
    else:
        upright = degrees(angle) + 180 * (across < 0)
        label = f"translate({x + 14 * across:.0f} {y + 14 * down:.0f}) rotate({upright:.0f})"
    colour = PROTAGONIST if about["category"] == "character" else COLOURS[(standing or 0) + 3]
    return Node(about["name"], about["category"], standing, colour, x, y, label, anchor)


def _edge(start: Node, end: Node, bend: int, label: str, standing: int | None) -> Edge:
    """A curve. The links between one pair bow inwards and outwards by turns, ever further."""
    x, y = (start.x + end.x) / 2, (start.y + end.y) / 2
    length = hypot(end.x - start.x, end.y - start.y) or 1
    across, down = (end.y - start.y) / length, (start.x - end.x) / length
    if (round(across * x + down * y), across, down) > (0, 0, 0):
        across, down = -across, -down
    bow = (30 * ((bend + 1) // 2) - 12) * (1 if bend % 2 else -1) if bend else 0
    bow_x, bow_y = bow * across, bow * down
    curve = f"Q{x + 2 * bow_x:.0f} {y + 2 * bow_y:.0f} {end.x:.0f} {end.y:.0f}"
    path, colour = f"M{start.x:.0f} {start.y:.0f}{curve}", COLOURS[(standing or 0) + 3]
    return Edge(path, label, round(x + bow_x), round(y + bow_y), standing, colour)
