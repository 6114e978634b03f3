"""Jacking in: rolling a target net, or laying one out by hand."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.records import Name
from utopia_nb.games.ghosting.rules.hacking.access import Through, connect
from utopia_nb.games.ghosting.rules.hacking.nets import (
    OUTSIDE,
    Barrier,
    Colour,
    Ice,
    Level,
    Net,
    Node,
    Run,
    Visited,
    ice_of,
    jacked_in,
    nodes_of,
    running,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.story.world.deeds import Robbed, done_to, record_deed

Security = Literal["commercial", "private", "corporate"]
LOWEST_BARRIER = {"commercial": 1, "private": 4, "corporate": 5}
IC_RATING = {"commercial": 1, "private": 2, "corporate": 3}
BARRIERS: dict[str, tuple[Barrier, ...]] = {
    "commercial": ("plain", "plain", "plain", "maze", "attack", "honeypot"),
    "private": ("plain", "attack", "attack", "maze", "flytrap", "honeypot"),
    "corporate": ("attack", "attack", "attack", "maze", "flytrap", "honeypot"),
}
PATROLS: dict[str, tuple[tuple[Colour, ...], ...]] = {
    "commercial": ((), (), (), ("green",), ("red",), ("grey",)),
    "private": ((), (), ("green",), ("red",), ("grey",), ("black",)),
    "corporate": ((), ("green",), ("red",), ("black",), ("green", "grey"), ("grey", "black")),
}
MOST_NODES = 12
IC_BOXES = 2
REMEMBERED = 12


def _enlist(play: GhostingPlay, colours: tuple[Colour, ...], rating: int, at: str) -> None:
    run = jacked_in(play)
    net, kind = play.state.get(Net, run.net), "-".join(map(str.title, colours))
    alike = sum(play.state.get(Ice, each).colours == colours for each in net.ice)
    name = (f"{kind} IC" if colours else "Duty Hacker") + f" {alike + 1}" * bool(alike)
    about = {"skills": {"Hack": rating}, "boxes": IC_BOXES, "colours": colours, "at": at}
    play.change(net, ice=(*net.ice, play.create(Ice, who=None, name=name, **about).id))


def _seen(play: GhostingPlay) -> list[str]:
    run = running(play)
    return [node.name for node in nodes_of(play, run).values() if node.seen] if run else []


@rule(title="Add a node", tags=["under run"])
def add_node(
    play: GhostingPlay,
    name: Annotated[Name, Input("Node", hint="Persona Store")],
    *,
    links: Annotated[Names, Input("Linked to (none for the Net)", _seen)] = (),
    barrier: Annotated[Level, Input("Barrier")] = 2,
    hardening: Annotated[Level, Input("Hardening")] = 2,
    style: Annotated[Barrier, Input("Kind of barrier")] = "plain",
    ic: Annotated[tuple[Colour, ...], Input("IC", lambda _: get_args(Colour))] = (),
    ic_rating: Annotated[Level, Input("IC rating")] = 2,
) -> None:
    """Add a node of your own to the net. Several colours of IC make one blended program."""
    run = jacked_in(play)
    nodes = nodes_of(play, run)
    if len(nodes) >= MOST_NODES:
        raise PlayError(f"A net holds at most {MOST_NODES} nodes.")
    if fold(name) in (fold(node.name) for node in nodes.values()):
        raise PlayError(f"{run.name} already has a node called {name!r}.")
    linked = {node.id: node for node in (play.named(Node, each, nodes.values()) for each in links)}
    node = play.create(
        Node,
        who=None,
        name=name,
        barrier=barrier,
        style=style,
        skills={"Hardening": hardening},
        boxes=hardening,
        links=tuple(linked) or (OUTSIDE,),
        depth=1 + min((each.depth for each in linked.values()), default=0),
        seen=not linked or any(each.known and each.open for each in linked.values()),
    )
    for each in linked.values():
        play.change(each, links=(*each.links, node.id))
    play.change(play.state.get(Net, run.net), nodes=(*nodes, node.id))
    if ic:
        _enlist(play, tuple(c for c in get_args(Colour) if c in ic), ic_rating, node.id)


def _roll_nodes(play: GhostingPlay, security: Security, size: int) -> None:
    """Layers that grow harder, from a gateway to a core."""
    names: list[str] = []
    for index in range(size):
        core = index and index == size - 1
        name = (
            "Core" if core else play.consult("net nodes", skip=names).text if index else "Gateway"
        )
        links = names[-1:] if core or index < 2 else [play.pick("net", names[-3:])]
        if index > 2 and play.pick("net", (True, False, False)):
            links.append(play.pick("net", names[1:]))
        step = 2 if core else min(index, play.pick("net", (0, 1, 1)))
        style, patrols = play.pick("net", BARRIERS[security]), PATROLS[security]
        guarded = core or style == "maze"
        add_node(
            play,
            name,
            links=tuple(links),
            barrier=LOWEST_BARRIER[security] + step,
            hardening=IC_RATING[security] + step,
            style=style,
            ic=play.pick("net", [each for each in patrols if each or not guarded]),
            ic_rating=IC_RATING[security] + bool(core),
        )
        names.append(name)


def _visited(play: GhostingPlay) -> tuple[str, ...]:
    return play.settings(Visited).nets


@rule("Hacking", title="Jack into a net (a scene)", offered=lambda play: not running(play))
def jack_in(
    play: GhostingPlay,
    system: Annotated[Name, Input("Target net", _visited, free=True, hint="Chibutsu Research")],
    *,
    security: Annotated[Security, Input("Security")] = "commercial",
    size: Annotated[int, Field(ge=0, le=MOST_NODES), Input("Nodes")] = 5,
    watcher: Annotated[Level | None, Input("Hack of whoever watches it", more=True)] = None,
    access: Through = None,
    robs: Robbed = "",
) -> None:
    """Explore a net node by node. One that you have entered before is as you left it.

    Barriers are 1 to 3 in a commercial net, 4 to 6 in a private one, and 5 to 7 in a corporate
    one, which has a `watcher`. With `size=0`, lay it out yourself with add_node.
    """
    if run := running(play):
        raise PlayError(f"The hack on {run.name} is still running. Use jack_out first.")
    play.require(not play.character.out, f"{play.character.name} is out of this scene.")
    known = next((net for net in play.state.all(Net) if fold(net.name) == fold(system)), None)
    net = known or play.create(Net, who=None, name=system)
    note = play.remark(f"Hack on {net.name}")
    play.under = note.id
    run = play.create(Run, name=net.name, net=net.id, note=note.id, access=connect(play, access))
    record_deed(play, done_to(play, robs), "robbed", net.name)
    earlier = (name for name in _visited(play) if name != net.name)
    play.change(play.settings(Visited), nets=(net.name, *earlier)[:REMEMBERED])
    if not known:
        _roll_nodes(play, security, size)
        if watcher is None and security == "corporate":
            watcher = IC_RATING[security]
    if watcher and all(ice.colours for ice in ice_of(play, run)):
        _enlist(play, (), watcher, OUTSIDE)
