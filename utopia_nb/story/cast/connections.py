"""Questions that the sphere's links answer."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from utopia_nb.story.cast.sphere import OPINION

if TYPE_CHECKING:
    from utopia_nb.story.cast.sphere import Graph

MOST_ANSWERS = 5
MOST_NEAR = 20
EXACT_UP_TO = 100
"""In a larger circle, paths are counted from a fixed sample of this many members."""


class Connections:
    """The links among the cast, whichever way they point. Characters know everyone anyway.

    Of those who are equally near, the first by name comes first.
    """

    def __init__(self, graph: "Graph") -> None:
        self._graph = graph
        self._characters = [n for n in graph if graph.nodes[n]["category"] == "character"]

    def nearest(self, centre: str) -> list[str]:
        """Someone, those within two links of them, closest first, and the characters."""
        import networkx as nx

        steps = nx.generic_bfs_edges(
            self._graph, centre, lambda n: iter(self._linked(n)), depth_limit=2
        )
        near = (node for _, node in islice(steps, MOST_NEAR - 1))
        return list(dict.fromkeys([centre, *near, *self._characters]))

    def introductions(self, character: str, target: str) -> list[list[str]]:
        """The shortest chains of links from a friend of the character to someone, best first.

        No chain passes through anyone who dislikes the character.
        """
        seen, friendless, chains = {target}, [[target]], list[list[str]]()
        for chain in friendless:
            if len(chains) >= MOST_ANSWERS and len(chain) >= len(chains[-1]):
                break
            for node in self._linked(chain[0]):
                if node not in seen:
                    seen.add(node)
                    standing, friend = self._regard_for(character, node)
                    if standing >= 0:
                        (chains if friend else friendless).append([node, *chain])
        chains.sort(key=lambda chain: (len(chain), -self._regard_for(character, chain[0])[0]))
        return chains[:MOST_ANSWERS]

    @property
    def linchpins(self) -> list[tuple[str, bool]]:
        """Those whom most paths run through, and whether the circle would split without each."""
        return _linchpins(
            tuple((a, b) for a in self._by_name(self._graph) for b in self._linked(a))
        )

    def _by_name(self, nodes: Iterable[str]) -> list[str]:
        return sorted(nodes, key=lambda node: (self._graph.nodes[node]["name"], node))

    def _linked(self, node: str) -> list[str]:
        graph = self._graph
        others = () if node in self._characters else (*graph.pred[node], *graph.succ[node])
        return self._by_name(set(others).difference(self._characters))

    def _regard_for(self, character: str, node: str) -> tuple[int, bool]:
        """What someone thinks of the character, and whether they like or are linked to them."""
        graph, about = self._graph, self._graph.nodes[node]
        standing, keys = about["reputation"] or 0, graph.pred[node].get(character, ())
        linked = graph.has_edge(node, character) or any(key != OPINION for key in keys)
        return standing, (linked or standing > 0) and about["category"] != "place"


@lru_cache(maxsize=2)
def _linchpins(ties: tuple[tuple[str, str], ...]) -> list[tuple[str, bool]]:
    import networkx as nx

    links: nx.Graph[str] = nx.Graph(iter(ties))
    sample = EXACT_UP_TO if len(links) > EXACT_UP_TO else None
    between = nx.betweenness_centrality(links, k=sample, seed=0)
    splits = set(nx.articulation_points(links))
    ranked = sorted((node for node in links if between[node]), key=lambda node: -between[node])
    return [(node, node in splits) for node in ranked[:MOST_ANSWERS]]
