"""A line for each of the cast who has work to offer."""

from utopia_nb.story.solo.job_offers import vacancies
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("above", order=7, shown=lambda screen: "take_job" in screen.session.game.rules)
def hiring(screen: Screen) -> str:
    """Who is hiring, and the button that hears their offers."""
    waiting = vacancies(screen.play) if screen.stage == "open" else {}
    return render("widgets/panels/vacancies/hiring.html", waiting=waiting) if waiting else ""
