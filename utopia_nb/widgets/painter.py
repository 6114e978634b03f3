"""Turning a view's intents into frames, for any host."""

from typing import Any

from utopia_nb.story.templating import render
from utopia_nb.widgets.view import View

FAULT = "The kit hit a fault ({!r}). What was saved before is safe."
PIECE = "<!--piece-->"
"""On both sides of an element that need not be sent or parsed again until it changes."""


class Painter:
    """A frame holds the HTML and the reply to the intent that changed it. The host sends it."""

    view: View
    _html = ""

    def receive(self, message: dict[str, Any]) -> None:
        """Handle an intent. Even a fault in the kit is shown, and the browser is answered."""
        reply: dict[str, Any] = {"failed": True}
        try:
            reply = self.view.handle(message)
        except Exception as error:
            self.view.notice = FAULT.format(error)
            raise
        finally:
            self.paint({**reply, "ticket": message.get("ticket"), "ui": self.view.ui.dump()})

    def paint(self, reply: dict[str, Any] | None = None) -> None:
        """Send the view as it is now, or only the reply if that says it is `unchanged`."""
        if reply and reply.get("unchanged"):
            self._send_frame({"reply": reply})
            return
        fault = ""
        try:
            self._html = str(self.view.render())
        except Exception as error:
            # The last view stays, with whatever is typed in it.
            fault = str(render("widgets/layout/fault.html", text=FAULT.format(error)))
            raise
        finally:
            self.frame: dict[str, Any] = {"html": self._html + fault, "reply": reply}
            self._send_frame(self.frame)

    def _send_frame(self, frame: dict[str, Any]) -> None:
        raise NotImplementedError
