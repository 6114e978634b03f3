"""What a hacker can get to, and attack, from where they are."""

from collections.abc import Callable

from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.hacking.nets import (
    OUTSIDE,
    Ice,
    Node,
    Run,
    ice_here,
    nodes_of,
    routes,
    running,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay


def within_reach(play: GhostingPlay, run: Run) -> list[Node]:
    """The other nodes that the hacker can see and get to through open ones."""
    nodes = nodes_of(play, run)
    reached = routes(nodes, run.at, lambda node: node.open and node.known)
    return [nodes[each] for each in reached if each not in (run.at, OUTSIDE) and nodes[each].seen]


def _reachable(fits: Callable[[Node], bool]) -> Callable[[GhostingPlay], list[str]]:
    def options(play: GhostingPlay) -> list[str]:
        run = running(play)
        return [node.name for node in within_reach(play, run) if fits(node)] if run else []

    return options


locked = _reachable(lambda node: not node.open)
unlocked = _reachable(lambda node: node.open)
unknown = _reachable(lambda node: not node.known)


def in_range(play: GhostingPlay, run: Run) -> list[Figure]:
    """The defenders and the node that an attack can reach."""
    node, captor = play.state.find(Node, run.at), play.state.find(Ice, run.held_by)
    found = (*ice_here(play, run), captor, node)
    return list({each.id: each for each in found if each and not each.out}.values())


def targets(play: GhostingPlay) -> list[str]:
    """What the hacker could attack."""
    run = running(play)
    return [figure.name for figure in in_range(play, run)] if run else []
