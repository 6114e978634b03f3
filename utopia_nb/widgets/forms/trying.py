"""The controls for trying the oracle's results before keeping one."""

from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.history import Action
from utopia_nb.story.diary.trying import can_be_tried, is_tried, keep, try_out
from utopia_nb.story.templating import render
from utopia_nb.widgets.draft import end_draft
from utopia_nb.widgets.parts import Intent, intent
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class TryingState(PanelState, name="trying", shared=True):
    """How the oracle's results enter the story."""

    first: bool = False
    """Each stays out of it until it is kept."""


def hold_back(screen: Screen, action: Action) -> None:
    """Keep what was just clicked out of the story, if it is a result that the player is trying."""
    if screen.ui.of(TryingState).first and can_be_tried(action):
        try_out(screen.session, action)


def trying_html(screen: Screen, action: str) -> Markup:
    """The switch, and a button to keep the result of this action if it was only tried."""
    history = screen.session.history
    tried = action in history.actions and is_tried(history, history.actions[action])
    first = screen.ui.of(TryingState).first
    return render("widgets/forms/trying.html", first=first, tried=action if tried else "")


@intent
def keep_result(screen: Screen, message: Intent) -> None:
    """Add a result that was tried to the story."""
    with screen.session.transaction():
        if not (action := screen.session.history.actions.get(message["action"])):
            raise PlayError("That result is no longer in the campaign. Ask again.")
        keep(screen.session, action)
    end_draft(screen)
