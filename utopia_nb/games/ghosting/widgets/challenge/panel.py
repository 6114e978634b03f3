"""A challenge's tasks."""

from utopia_nb.extend import Screen, form_html, render
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.skills import rung
from utopia_nb.games.ghosting.rules.scenes.challenges import Challenge, running_challenge
from utopia_nb.games.ghosting.widgets.moves.panel import panel_html, side_panel


@side_panel("Challenge", running_challenge)
def challenge_panel(screen: Screen[GhostingPlay]) -> str:
    """The tasks, and the next one's roll."""
    challenge = screen.play.state.all(Challenge)[0]
    tasks = render("ghosting/widgets/challenge/challenge.html", challenge=challenge, rung=rung)
    form_id = f"{challenge.id}/{len(challenge.left)}"
    return panel_html(screen, lambda: form_html(screen, "tackle", form_id), tasks)
