"""A target net: its nodes, its IC, and where the hacker stands in it."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.state.records import CAMPAIGN, Count, Key, Name, Named, Note, Record
from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.hacking.access import Access
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.framing import scene_closing

Barrier = Literal["plain", "attack", "maze", "flytrap", "honeypot"]
Colour = Literal["green", "red", "grey", "black"]
Level = Annotated[int, Field(ge=0, le=20)]
OUTSIDE = ""
"""Where a hacker is before the first node."""


class Node(Figure):
    """One system of a net. Taken out, it is crashed or taken over."""

    kind = "node"
    barrier: Level = 0
    style: Barrier = "plain"
    links: tuple[Key, ...] = ()
    """The ids of its neighbours, and `OUTSIDE` if the Net reaches it."""
    depth: Count = 0
    seen: bool = False
    known: bool = False
    """The hacker has learned its kind of barrier, its Hardening and its IC."""
    cracked: bool = False
    crashed: bool = False

    @property
    def hardening(self) -> int:
        """How well it resists exploits."""
        return self.rating("Hardening")

    @property
    def open(self) -> bool:
        """Whether the hacker can transfer to it freely."""
        return self.cracked or self.out or not self.barrier


class Ice(Figure):
    """An IC program, or with no colours a hacker who watches the whole net."""

    kind = "ice"
    colours: tuple[Colour, ...] = ()
    at: Key = OUTSIDE


class Net(Named):
    """A net that the crew has been in. What they cracked stays cracked."""

    kind = "net"
    nodes: tuple[Key, ...] = ()
    ice: tuple[Key, ...] = ()


class Run(Named):
    """The hack in progress, under the name of its net."""

    kind = "run"
    net: Key
    note: Key
    access: Access = "interface"
    at: Key = OUTSIDE
    detected: bool = False
    traced: bool = False
    held_by: Key = ""
    """The id of the node or IC that has the hacker trapped."""
    due: tuple[Key, ...] = ()
    """The IC that acts before the hacker can."""
    breached_from: Key | None = None
    """Where a watching hacker can throw them back to, just after a crack."""
    exploits: Count = 0


class Visited(Record):
    """The nets that were entered last, newest first."""

    kind = CAMPAIGN
    nets: tuple[Name, ...] = ()


def running(play: GhostingPlay) -> Run | None:
    """The hack in progress, if there is one."""
    return next(iter(play.state.all(Run)), None)


def jacked_in(play: GhostingPlay) -> Run:
    """The hack in progress. What the rule notes from here on folds under it."""
    run = running(play)
    if run is None:
        raise PlayError("Nobody is in a net. Start with jack_in.")
    play.under = run.note
    return run


def nodes_of(play: GhostingPlay, run: Run) -> dict[str, Node]:
    """The net's nodes, by id."""
    return {each: play.state.get(Node, each) for each in play.state.get(Net, run.net).nodes}


def ice_of(play: GhostingPlay, run: Run) -> list[Ice]:
    """The net's defenders that are still running."""
    every = (play.state.get(Ice, each) for each in play.state.get(Net, run.net).ice)
    return [ice for ice in every if not ice.out]


def ice_here(play: GhostingPlay, run: Run) -> list[Ice]:
    """The defenders that can reach the hacker."""
    return [ice for ice in ice_of(play, run) if ice.at == run.at or not ice.colours]


def neighbours(nodes: dict[str, Node], place: str) -> list[str]:
    """What is linked to a node, or to the outside."""
    if place == OUTSIDE:
        return [node.id for node in nodes.values() if OUTSIDE in node.links]
    return list(nodes[place].links)


def routes(nodes: dict[str, Node], start: str, passable: Callable[[Node], bool]) -> dict[str, str]:
    """Each place that can be reached through passable nodes, with the step back towards `start`."""
    back, queue = {start: start}, [start]
    for place in queue:
        for there in neighbours(nodes, place):
            if there not in back:
                back[there] = place
                if there == OUTSIDE or passable(nodes[there]):
                    queue.append(there)
    return back


def disconnect(play: GhostingPlay, how: str) -> None:
    """End the hack. A system that noticed it closes its holes."""
    run = jacked_in(play)
    nodes = nodes_of(play, run).values()
    reached = sum(node.seen and node.open for node in nodes)
    for node in nodes:
        play.change(node, stress={}, cracked=node.cracked and not run.detected)
    for ice in ice_of(play, run):
        play.change(ice, stress={})
    noticed = "traced" if run.traced else "detected" if run.detected else "unnoticed"
    tally = f"{plural(reached, 'node')} open, {plural(run.exploits, 'exploit')}, {noticed}"
    play.change(play.state.get(Note, run.note), text=f"Hack on {run.name}: {tally}")
    play.remark(how)
    play.remove(run)
    play.under = None


@scene_closing.at(2)
def _log_off(play: GhostingPlay, _: int) -> None:
    if run := running(play):
        play.require(not run.held_by and not run.due, f"{run.name} has not let go. Jack out first.")
        disconnect(play, "The scene ends, and the hack with it")
