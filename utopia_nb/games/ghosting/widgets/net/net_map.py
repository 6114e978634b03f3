"""What the hacker has seen of a net, as a map or a list."""

from collections import Counter
from typing import Any, NamedTuple

from utopia_nb.extend import PanelState, Screen, part, render
from utopia_nb.games.ghosting.rules.hacking.nets import (
    OUTSIDE,
    Ice,
    Node,
    Run,
    ice_of,
    nodes_of,
    running,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.stress.tracks import StressTrack

COLUMN, ROW = 150, 84
THE_NET = "the net"
COLOURS = {"here": "#ff3da6", "open": "#19b8c4", "locked": "#8a7fb8", "crashed": "#777777"}
SHAPES = {"here": "star", "open": "dot", "locked": "square", "crashed": "triangleDown"}


class NetState(PanelState, name="net"):
    """How the net is shown."""

    listed: bool = False
    clicked: str = ""
    """A node that was just clicked, until the side panel has aimed a move at it."""


class SeenNode(NamedTuple):
    """A node, as far as the hacker knows it."""

    node: Node
    status: str
    barrier: str
    ice: list[Ice]
    neighbours: list[str]

    @property
    def stress(self) -> list[StressTrack]:
        """The node's track, and then each IC's."""
        ice = (StressTrack(each, "mental", each.boxes or 0) for each in self.ice)
        return [StressTrack(self.node, "mental", self.node.hardening), *ice]


def _seen_nodes(play: GhostingPlay, run: Run) -> list[SeenNode]:
    nodes = [node for node in nodes_of(play, run).values() if node.seen]
    names = {OUTSIDE: "the Net"} | {node.id: node.name for node in nodes}
    seen, defenders = [], ice_of(play, run)
    for node in nodes:
        status = "crashed" if node.crashed else "open" if node.open else "locked"
        barrier = f"{node.style} " * node.known + f"barrier {node.barrier}"
        if node.open:
            barrier = "crashed" if node.crashed else "yours" if node.out else "open"
        ice = [each for each in defenders if each.at == node.id and node.known]
        linked = [name for other, name in names.items() if other in node.links]
        seen.append(SeenNode(node, "here" if node.id == run.at else status, barrier, ice, linked))
    return seen


def _mark(node_id: str, label: str, kind: str, x: float, y: float) -> dict[str, Any]:
    look = {"shape": SHAPES[kind], "color": COLOURS[kind], "size": 17 if kind == "here" else 11}
    return {"id": node_id, "label": label, "x": x, "y": y, **look}


def _graph(run: Run, seen: list[SeenNode]) -> dict[str, Any]:
    """Layers from left to right. A link shows once the hacker has opened one of its ends."""
    layers, placed = Counter(each.node.depth for each in seen), Counter[int]()
    nodes = [_mark(THE_NET, "The Net", "here" if run.at == OUTSIDE else "open", 0, 0)]
    by_id, edges = {each.node.id: each.node for each in seen}, []
    for node, status, barrier, ice, _ in seen:
        y = ROW * (placed[node.depth] - (layers[node.depth] - 1) / 2)
        placed[node.depth] += 1
        label = "\n".join([node.name[:24], barrier + " · IC" * bool(ice)])
        nodes.append(_mark(node.id, label, status, COLUMN * node.depth, y))
        for other in node.links:
            if other == OUTSIDE or (other in by_id and other < node.id):
                ends = (node.open, other == OUTSIDE or by_id[other].open)
                link = {"from": other or THE_NET, "to": node.id, "dashes": not all(ends)}
                edges += [{**link, "id": f"{other}/{node.id}", "color": "#8a7fb8"}] * any(ends)
    return {"nodes": nodes, "edges": edges}


@part("above", order=12)
def net_map(screen: Screen[GhostingPlay]) -> str:
    """The net as a graph, or as a list of the same nodes."""
    if not (run := running(screen.play)):
        return ""
    seen = _seen_nodes(screen.play, run)
    return render(
        "ghosting/widgets/net/net_map.html",
        run=run,
        seen=seen,
        here=next((each for each in seen if each.status == "here"), None),
        watchers=[ice for ice in ice_of(screen.play, run) if not ice.colours],
        listed=screen.ui.of(NetState).listed,
        graph=_graph(run, seen),
    )
