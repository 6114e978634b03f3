"""Questions that the sphere's links answer."""

from itertools import islice
from typing import TYPE_CHECKING

import networkx as nx

if TYPE_CHECKING:
    from utopia_nb.journal.sphere import Graph

MOST_ANSWERS = 5
MOST_NEAR = 20
EXACT_UP_TO = 100
"""In a larger circle, paths are counted from a fixed sample of this many members."""


def _acquaintance(graph: "Graph") -> "nx.Graph[str]":
    """The links among the cast, whichever way they point. Characters know everyone anyway."""
    cast = {node for node, about in graph.nodes(data=True) if about["category"] != "character"}
    return nx.Graph(pair for pair in graph.edges() if cast.issuperset(pair))


def nearest(graph: "Graph", centre: str) -> list[str]:
    """Someone, the characters, and those within two links of them, closest first."""
    circle = _acquaintance(graph)
    circle.add_node(centre)
    near = islice(nx.single_source_shortest_path_length(circle, centre, cutoff=2), MOST_NEAR)
    characters = (n for n, about in graph.nodes(data=True) if about["category"] == "character")
    return list(dict.fromkeys([*near, *characters]))


def introductions(graph: "Graph", character: str, target: str) -> list[list[str]]:
    """The shortest chains of links from a friend of the character to someone, best first.

    A friend thinks well of the character, or is linked to them and thinks no ill. No chain passes
    through anyone who dislikes them.
    """
    standing = {node: about["reputation"] or 0 for node, about in graph.nodes(data=True)}
    circle = _acquaintance(graph)
    circle.add_node(target)
    circle.remove_nodes_from(node for node in graph if standing[node] < 0 and node != target)
    linked = {
        end
        for *pair, about in graph.edges(data=True)
        if character in pair and "reputation" not in about
        for end in pair
    }
    friends = {
        node
        for node in circle
        if (standing[node] > 0 or node in linked) and graph.nodes[node]["category"] != "place"
    } - {target}
    chains = [
        path[::-1]
        for node, path in nx.single_source_shortest_path(circle, target).items()
        if node in friends and friends.isdisjoint(path[:-1])
    ]
    return sorted(chains, key=lambda chain: (len(chain), -standing[chain[0]]))[:MOST_ANSWERS]


def linchpins(graph: "Graph") -> list[tuple[str, bool]]:
    """Those whom most paths run through, and whether the circle would split without each."""
    circle = _acquaintance(graph)
    sample = EXACT_UP_TO if len(circle) > EXACT_UP_TO else None
    between = nx.betweenness_centrality(circle, k=sample, seed=0)
    splits = set(nx.articulation_points(circle))
    ranked = sorted((node for node in circle if between[node]), key=lambda node: -between[node])
    return [(node, node in splits) for node in ranked[:MOST_ANSWERS]]
