"""The hacker's moves."""

from utopia_nb.extend import Screen, form_html, render
from utopia_nb.games.ghosting.rules.hacking import reach
from utopia_nb.games.ghosting.rules.hacking.countermeasures import next_threat
from utopia_nb.games.ghosting.rules.hacking.nets import OUTSIDE, Node, Run, jacked_in, running
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.moves.panel import (
    MovesState,
    moves_html,
    panel_html,
    side_panel,
)
from utopia_nb.games.ghosting.widgets.net.net_map import NetState


@side_panel("Net", running)
def net_panel(screen: Screen[GhostingPlay]) -> str:
    """The IC to face, or else the hacker's moves. Picking a node on the map aims the move at it."""
    play, state = screen.play, screen.ui.of(NetState)
    run, node, state.clicked = jacked_in(play), play.state.find(Node, state.clicked), ""
    if node and node in reach.within_reach(play, run):
        move = "transfer" if node.open else "crack"
        screen.ui.of(MovesState).picked = f"{run.id}{run.at}/{move}"
        screen.ui.fill(move, {"node": node.name})
    return panel_html(screen, lambda: _turn(screen, run))


def _turn(screen: Screen[GhostingPlay], run: Run) -> str:
    play, free, inside = screen.play, not run.held_by, run.at != OUTSIDE
    if coming := next_threat(play, run):
        heading = render("ghosting/widgets/net/threat.html", ice=coming[0], threat=coming[1])
        return heading + form_html(screen, "face_ic", "", "Roll to defend")
    if run.who and run.who != play.who:
        return render("ghosting/widgets/net/anothers.html", hacker=play.figure(run.who))
    likeliest_first = {
        "break_free": not free,
        "crack": free and reach.locked(play),
        "exploit": inside,
        "transfer": free and reach.unlocked(play),
        "probe": reach.unknown(play),
        "attack_program": reach.targets(play),
        "cover_tracks": inside and run.detected,
        "jack_out": True,
    }
    moves = [name for name, sensible in likeliest_first.items() if sensible]
    return moves_html(screen, run.id + run.at, moves, ["add_node"])
