"""A contest's score and moves."""

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.contests import VICTORIES, running_contest
from utopia_nb.games.ghosting.widgets.moves.panel import moves_html, side_panel
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.screen import Screen

MOVES = ("exchange", "create_advantage", "abandon_contest")


@side_panel("Contest", running_contest)
def contest_panel(screen: Screen[GhostingPlay]) -> str:
    """The score, and the next exchange."""
    prompt, turn = prompt_html(screen), screen.latest.id if screen.latest else ""
    return last_roll_html(screen) + render(
        "ghosting/widgets/contest/contest.html",
        contest=running_contest(screen.play),
        victories=VICTORIES,
        prompt=prompt,
        moves="" if prompt else moves_html(screen, turn, MOVES),
    )
