"""A challenge's tasks."""

from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.skills import rung
from utopia_nb.games.ghosting.rules.scenes.challenges import Challenge, running_challenge
from utopia_nb.games.ghosting.widgets.moves.panel import side_panel
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.screen import Screen


@side_panel("Challenge", running_challenge)
def challenge_panel(screen: Screen[GhostingPlay]) -> str:
    """The tasks, and the next one's roll."""
    challenge = screen.play.state.all(Challenge)[0]
    tasks = render("ghosting/widgets/challenge/challenge.html", challenge=challenge, rung=rung)
    form_id = f"{challenge.id}/{len(challenge.left)}"
    return (
        last_roll_html(screen)
        + tasks
        + (prompt_html(screen) or form_html(screen, "tackle", form_id))
    )
