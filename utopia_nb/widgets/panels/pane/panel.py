"""The pane's frame, and the buttons that open it."""

from markupsafe import Markup

from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.pane.state import PLACES, PaneState
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

IN_HEADER = {"search": "Search", "notes": "Notes", "rules": "Rules"}


@part("lookup")
def pane_buttons(screen: Screen) -> str:
    """Each opens the pane, or closes it again."""
    at = screen.ui.of(PaneState).at
    return render("widgets/panels/pane/buttons.html", places=IN_HEADER, at=at)


@part("pane")
def pane(screen: Screen) -> str:
    """Whatever is being looked up."""
    state = screen.ui.of(PaneState)
    state.follow()
    kind, _, which = state.at.partition(":")
    if kind not in PLACES:
        return ""
    return render(
        "widgets/panels/pane/pane.html",
        at=state.at,
        tabs=(*IN_HEADER.items(), ("chapters", f"{screen.session.game.unit.title()}s")),
        back=state.trail[1:] and {"pane.at": state.trail[-2], "pane.trail": state.trail[:-1]},
        body=Markup(PLACES[kind](screen, which)),
    )
