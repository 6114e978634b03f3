"""The cast as a network."""

from html import escape
from typing import TYPE_CHECKING

import networkx as nx
from pyvis.network import Network

from utopia_nb.core.cast import Link, Person
from utopia_nb.core.names import signed
from utopia_nb.core.play import Play
from utopia_nb.core.records import Protagonist

if TYPE_CHECKING:
    Graph = nx.MultiDiGraph[str]

# From -3 to 3, readable on light and dark.
COLOURS = ("#d81b4a", "#e8553f", "#e8952f", "#8b90a3", "#58b98a", "#17b3a3", "#1e9bf0")
PROTAGONIST = "#d63aa5"
SHAPES = {"character": "star", "person": "dot", "organization": "square", "place": "triangle"}


def sphere_graph(play: Play) -> "Graph":
    """Nodes by id, with `name`, `category` and `reputation`; edges with a `label`.

    Each character has an edge to everyone who has an opinion of them. A node's reputation is
    the one with the play's character.
    """
    graph: Graph = nx.MultiDiGraph()
    for character in play.state.all(Protagonist):
        graph.add_node(character.id, name=character.name, category="character", reputation=None)
    for person in play.state.all(Person):
        standing = play.reputation(person)
        graph.add_node(person.id, name=person.name, category=person.category, reputation=standing)
        for character_id, earned in person.reputations.items():
            if character_id in graph:
                graph.add_edge(character_id, person.id, label="", reputation=earned)
    for link in play.state.all(Link):
        if link.source in graph and link.target in graph:
            graph.add_edge(link.source, link.target, key=link.id, label=link.label)
    return graph


def to_pyvis(graph: "Graph") -> Network:
    """A network that carries its own copy of the drawing library."""
    network = Network(directed=True, cdn_resources="in_line")
    for node, about in graph.nodes(data=True):
        standing = about["reputation"]
        network.add_node(
            node,
            label=about["name"] if standing is None else f"{about['name']} ({signed(standing)})",
            title=escape(about["name"]),  # pyvis shows titles as HTML.
            shape=SHAPES[about["category"]],
            color=PROTAGONIST if standing is None else COLOURS[standing + 3],
            size=22 if standing is None else 14,
        )
    for source, target, about in graph.edges(data=True):
        if "reputation" in about:
            colour = {"color": COLOURS[about["reputation"] + 3], "opacity": 0.5}
            network.add_edge(
                source, target, arrows="", color=colour, dashes=about["reputation"] < 0
            )
        else:
            network.add_edge(source, target, label=about["label"], color=COLOURS[3])
    return network
