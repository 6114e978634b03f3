"""What a host shows in a widget."""

from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.story.templating import environment
from utopia_nb.widgets.attributes import does, edits, opens, plays, sends, shows
from utopia_nb.widgets.parts import Intent, Reply
from utopia_nb.widgets.ui_state import PanelState, UiState

environment.globals.update(
    does=does, edits=edits, opens=opens, plays=plays, sends=sends, shows=shows
)


class View:
    """It renders HTML and answers intents, and needs no browser."""

    def __init__(self, *states: type[PanelState]) -> None:
        self.ui, self.notice = UiState(states), ""

    def render(self) -> str:
        """The HTML."""
        raise NotImplementedError

    def answer(self, message: Intent) -> Reply:
        """Carry out an intent."""
        raise NotImplementedError

    def handle(self, message: Intent) -> dict[str, Any]:
        """The reply to an intent. What the player got wrong becomes the notice."""
        try:
            return self.answer(message) or {}
        except PlayError as error:
            self.notice = getattr(error, "reason", str(error))
            return {"failed": True}
