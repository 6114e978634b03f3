"""A hack as a scene: the map of what the hacker has seen, and their moves."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

from utopia_nb.games.ghosting.game import GhostingPlay
from utopia_nb.games.ghosting.rules.hacking import reach
from utopia_nb.games.ghosting.rules.hacking.countermeasures import next_threat
from utopia_nb.games.ghosting.rules.hacking.nets import (
    OUTSIDE,
    Ice,
    Node,
    Run,
    ice_of,
    jacked_in,
    nodes_of,
    running,
)
from utopia_nb.games.ghosting.widgets.set_pieces.moves import moves, panel
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

COLUMN, ROW = 150, 84
THE_NET = "the net"
COLOURS = {"here": "#ff3da6", "open": "#19b8c4", "locked": "#8a7fb8", "crashed": "#777777"}
SHAPES = {"here": "star", "open": "dot", "locked": "square", "crashed": "triangleDown"}


@dataclass
class Sight:
    """A node, as far as the hacker knows it."""

    node: Node
    state: str
    barrier: str
    ice: list[Ice]


def _sights(play: GhostingPlay, run: Run) -> list[Sight]:
    sights, defenders = [], ice_of(play, run)
    for node in nodes_of(play, run).values():
        if node.seen:
            state = "crashed" if node.crashed else "open" if node.open else "locked"
            barrier = f"{node.style} " * node.known + f"barrier {node.barrier}"
            if node.open:
                barrier = "crashed" if node.crashed else "yours" if node.out else "open"
            ice = [each for each in defenders if each.at == node.id and node.known]
            sights.append(Sight(node, "here" if node.id == run.at else state, barrier, ice))
    return sights


def _mark(node_id: str, label: str, state: str, x: float, y: float) -> dict[str, Any]:
    look = {"shape": SHAPES[state], "color": COLOURS[state], "size": 17 if state == "here" else 11}
    return {"id": node_id, "label": label, "x": x, "y": y, **look}


def _graph(run: Run, sights: list[Sight]) -> dict[str, Any]:
    """Layers from left to right. A link shows once the hacker has opened one of its ends."""
    layers, placed = Counter(sight.node.depth for sight in sights), Counter[int]()
    nodes = [_mark(THE_NET, "The Net", "here" if run.at == OUTSIDE else "open", 0, 0)]
    seen, edges = {sight.node.id: sight.node for sight in sights}, []
    for sight in sights:
        node = sight.node
        y = ROW * (placed[node.depth] - (layers[node.depth] - 1) / 2)
        placed[node.depth] += 1
        label = "\n".join([node.name[:24], sight.barrier + " · IC" * bool(sight.ice)])
        nodes.append(_mark(node.id, label, sight.state, COLUMN * node.depth, y))
        for other in node.links:
            if other == OUTSIDE or (other in seen and other < node.id):
                ends = (node.open, other == OUTSIDE or seen[other].open)
                link = {"from": other or THE_NET, "to": node.id, "dashes": not all(ends)}
                edges += [{**link, "id": f"{other}/{node.id}", "color": "#8a7fb8"}] * any(ends)
    return {"nodes": nodes, "edges": edges}


@part("above", order=12)
def net_map(screen: Screen) -> str:
    """The net as a graph, or as a list of the same nodes."""
    play = screen.play
    if not (run := running(play)):
        return ""
    sights = _sights(play, run)
    watchers = [ice for ice in ice_of(play, run) if not ice.colours]
    graph = _graph(run, sights)
    return screen.html(
        "ghosting/widgets/net/net.html", run=run, sights=sights, graph=graph, watchers=watchers
    )


def _moves(play: GhostingPlay, run: Run) -> list[str]:
    """What makes sense now, the likeliest first."""
    free, inside = not run.held_by, run.at != OUTSIDE
    possible = {
        "break_free": not free,
        "crack": free and reach.locked(play),
        "exploit": inside,
        "transfer": free and reach.unlocked(play),
        "probe": reach.unknown(play),
        "attack_program": reach.targets(play),
        "cover_tracks": inside and run.detected,
        "jack_out": True,
    }
    return [name for name, sensible in possible.items() if sensible]


@panel("Net", running)
def net_panel(screen: Screen) -> str:
    """The IC to face, or else the hacker's moves. Picking a node on the map aims the move at it."""
    play, ui = screen.play, screen.ui
    run = jacked_in(play)
    node = play.state.find(Node, ui.pop("node", None))
    if node and node in reach.within_reach(play, run):
        move = "transfer" if node.open else "crack"
        ui.update({"move": f"{run.id}{run.at}/{move}", f"form:{move}": {"node": node.name}})
    row = partial(moves, screen, run.id + run.at, _moves(play, run), ["add_node"])
    return screen.html(
        "ghosting/widgets/net/net_panel.html", coming=next_threat(play, run), moves=row
    )
