"""The cast as a network, and how it is drawn."""

import math
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import signed
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Link, Member, Person, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Protagonist
from utopia_nb.core.state.state import State
from utopia_nb.story.cast.cast_history import cast_in

if TYPE_CHECKING:
    import networkx as nx

    Graph = nx.MultiDiGraph[str]

Positions = Mapping[str, tuple[float, float]]

# From -3 to 3, readable on light and dark.
COLOURS = ("#d81b4a", "#e8553f", "#e8952f", "#8b90a3", "#58b98a", "#17b3a3", "#1e9bf0")
PROTAGONIST = "#d63aa5"
SHAPES = {"character": "star", "person": "dot", "organization": "square", "place": "triangle"}
OPINION = "opinion"
"""The key of the edge from a character to someone who has an opinion of them."""
LONGEST_LABEL = 40
SPACING = 85
FARTHEST = 10**6
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

_Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_POSITIONS = TypeAdapter(dict[str, tuple[_Coordinate, _Coordinate]])


def sphere_graph(play: Play, today: State | None = None, *, opinions: bool = True) -> "Graph":
    """Nodes by id, with `name`, `category`, `role` and `reputation`; edges with a `label`.

    With `opinions`, each character has an edge to everyone who has an opinion of them. A node's
    reputation is the one with the play's character, or None if it has no opinion of anyone. A
    play in the past takes its names from `today`.
    """
    import networkx as nx  # It is slow to import, and a week opens without it.

    graph: Graph = nx.MultiDiGraph()
    for character in play.state.all(Protagonist):
        name = _name(character, today)
        graph.add_node(character.id, name=name, category="character", role="", reputation=None)
    for person in play.state.all(Person):
        about = {"name": _name(person, today), "category": person.category, "role": person.role}
        standing = play.reputation(person) if person.reputations else None
        graph.add_node(person.id, **about, reputation=standing)
        for character_id, earned in person.reputations.items() if opinions else ():
            if character_id in graph:
                graph.add_edge(character_id, person.id, key=OPINION, label="", reputation=earned)
    for link in play.state.all(Link):
        if link.source in graph and link.target in graph:
            graph.add_edge(link.source, link.target, key=link.id, label=link.label)
    return graph


def _name(then: Member, today: State | None) -> str:
    now = today and member(today, then.id)
    return now.name if now and now.id == then.id else then.name


def play_in(history: History, play: Play, chapter: int) -> Play:
    """A play of the cast as it stood at the end of a chapter, to be read before the next call."""
    if chapter >= play.chapter:
        return play
    return Play(cast_in(history, chapter), play.pack_folder, play.who)


def graph_in(history: History, play: Play, chapter: int) -> "Graph":
    """The network as it stood at the end of a chapter, under today's names."""
    graph = sphere_graph(play_in(history, play, chapter), play.state)
    graph.remove_nodes_from(history.private_people)
    return graph


@cache
def on_spiral(n: int) -> tuple[int, int]:
    """Where the nth node stands. A newcomer moves nobody else, and 500 need no simulation."""
    radius, angle = SPACING * math.sqrt(n + 2 * bool(n)), n * GOLDEN_ANGLE
    return round(1.25 * radius * math.cos(angle)), round(0.95 * radius * math.sin(angle))


def keep_positions(session: Session, positions: Positions, **marks: str) -> None:
    """Save where nodes stand, in a step that undo skips."""
    try:
        spots = {
            n: (round(x), round(y)) for n, (x, y) in _POSITIONS.validate_python(positions).items()
        }
    except ValidationError:
        raise PlayError(f"A position is two numbers between ±{FARTHEST:,}.") from None
    with session.transaction():
        session.append("arrange", {"positions": spots, **marks})


def drawn_node(graph: "Graph", node: str) -> dict[str, Any]:
    """A node as vis-network takes it. Labels are plain text."""
    about = graph.nodes[node]
    standing, name = about["reputation"], _label(about["name"])
    leading = about["category"] == "character"
    return {
        "id": node,
        "label": name if standing is None else f"{name} ({signed(standing)})",
        "title": ", ".join(filter(None, (about["name"], about["role"]))),
        "shape": SHAPES[about["category"]],
        "color": PROTAGONIST if leading else COLOURS[(standing or 0) + 3],
        "size": 22 if leading else 14,
    }


def drawn_edges(
    graph: "Graph", among: Container[str], *, crowded: bool = False
) -> Iterator[dict[str, Any]]:
    """The edges among some nodes, as vis-network takes them. A crowd has only its links, faint."""
    grey = {"color": COLOURS[3], "opacity": 0.3} if crowded else COLOURS[3]
    links: Counter[tuple[str, str]] = Counter()
    for source, target, key, about in graph.edges(keys=True, data=True):
        if (crowded and key == OPINION) or source not in among or target not in among:
            continue
        edge = {"id": f"{source}>{target}>{key}", "from": source, "to": target}
        if key == OPINION:
            colour = {"color": COLOURS[about["reputation"] + 3], "opacity": 0.5}
            yield edge | {"color": colour, "dashes": about["reputation"] < 0}
        else:
            links[source, target] += 1  # Each bends further than the last, so that they all show.
            bend = {"enabled": True, "type": "curvedCW", "roundness": links[source, target] / 5}
            look = {"color": grey, "arrows": "to", "smooth": bend}
            yield edge | look | {"label": _label(about["label"])}


def _label(text: str) -> str:
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"
