"""Questions that the sphere's links answer."""

from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

import networkx as nx

from utopia_nb.journal.sphere import OPINION

if TYPE_CHECKING:
    from utopia_nb.journal.sphere import Graph

MOST_ANSWERS = 5
MOST_NEAR = 20
EXACT_UP_TO = 100
"""In a larger circle, paths are counted from a fixed sample of this many members."""


class Circle:
    """The links among the cast, whichever way they point. Characters know everyone anyway.

    It holds the links as they were when it was made, and reads reputations as they are.
    """

    def __init__(self, graph: "Graph") -> None:
        self._graph = graph
        self._characters = [n for n in graph if graph.nodes[n]["category"] == "character"]
        among_cast = set(self._characters).isdisjoint
        self._links: nx.Graph[str] = nx.Graph(filter(among_cast, graph.edges()))

    def nearest(self, centre: str) -> list[str]:
        """Someone, those within two links of them, closest first, and the characters."""
        steps = nx.bfs_edges(self._links, centre, depth_limit=2) if centre in self._links else ()
        near = (node for _, node in islice(steps, MOST_NEAR - 1))
        return list(dict.fromkeys([centre, *near, *self._characters]))

    def introductions(self, character: str, target: str) -> list[list[str]]:
        """The shortest chains of links from a friend of the character to someone, best first.

        No chain passes through anyone who dislikes the character.
        """
        if target not in self._links:
            return []
        open_to = nx.subgraph_view(
            self._links, filter_node=lambda node: node == target or self._standing(node) >= 0
        )
        friendless, chains = {target: [target]}, list[list[str]]()
        for before, node in nx.bfs_edges(open_to, target):
            if before in friendless:
                chain = [node, *friendless[before]]
                if len(chains) >= MOST_ANSWERS and len(chain) > len(chains[-1]):
                    break
                if self._is_friend(character, node):
                    chains.append(chain)
                else:
                    friendless[node] = chain
        return sorted(chains, key=lambda c: (len(c), -self._standing(c[0])))[:MOST_ANSWERS]

    @cached_property
    def linchpins(self) -> list[tuple[str, bool]]:
        """Those whom most paths run through, and whether the circle would split without each."""
        links = self._links
        sample = EXACT_UP_TO if len(links) > EXACT_UP_TO else None
        between = nx.betweenness_centrality(links, k=sample, seed=0)
        splits = set(nx.articulation_points(links))
        ranked = sorted((node for node in links if between[node]), key=lambda node: -between[node])
        return [(node, node in splits) for node in ranked[:MOST_ANSWERS]]

    def _standing(self, node: str) -> int:
        return int(self._graph.nodes[node]["reputation"] or 0)

    def _is_friend(self, character: str, node: str) -> bool:
        """Whether someone thinks well of the character, or is linked to them."""
        graph = self._graph
        keys = graph[character].get(node, ())
        linked = graph.has_edge(node, character) or any(key != OPINION for key in keys)
        return (linked or self._standing(node) > 0) and graph.nodes[node]["category"] != "place"
