"""A contest's score and moves."""

from utopia_nb.extend import Screen, render
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.contests import VICTORIES, running_contest
from utopia_nb.games.ghosting.widgets.moves.panel import moves_html, panel_html, side_panel

MOVES = ("exchange", "create_advantage", "abandon_contest")


@side_panel("Contest", running_contest)
def contest_panel(screen: Screen[GhostingPlay]) -> str:
    """The score, and the next exchange."""
    contest, turn = running_contest(screen.play), screen.latest.id if screen.latest else ""
    score = render("ghosting/widgets/contest/score.html", contest=contest, victories=VICTORIES)
    risk = render("ghosting/widgets/contest/risk.html")
    return panel_html(screen, lambda: moves_html(screen, turn, MOVES) + risk, score)
