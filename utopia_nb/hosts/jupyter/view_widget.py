"""The anywidget adapter: it paints what a view renders and hands it the intents that come back.

What is painted holds private words, so it travels in messages and is never widget state, which
nbconvert and JupyterLab write into notebooks.
"""

from functools import cache
from typing import Any

import anywidget
import traitlets

from utopia_nb.core.ids import new_id
from utopia_nb.story.templating import render
from utopia_nb.widgets import assets
from utopia_nb.widgets.view import View

_FAULT = "The kit hit a fault ({!r}). What was saved before is safe."


class Bundle(anywidget.AnyWidget):
    """The script and the styles, sent once for all widgets, and the carrier of their frames.

    It is never shown. A widget's own messages would be missed until the browser had drawn it.
    """

    _esm = "export default {};"
    _css = assets.style()
    script = traitlets.Unicode(assets.script()).tag(sync=True)


shared_bundle = cache(Bundle)


def forget_bundle() -> None:
    """Give later widgets a new bundle. `labextension/drawing.js` calls this before a retry."""
    shared_bundle.cache_clear()


class ViewWidget(anywidget.AnyWidget):
    """A frame holds the HTML and the reply to the intent that changed it."""

    _esm = assets.LOADER.read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, view: View) -> None:
        self.view, self._carrier = view, shared_bundle()
        super().__init__(bundle=self._carrier.model_id, address=new_id())
        self._html = ""
        self.on_msg(self._on_message)
        self.paint()

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if message["do"] == "send_frame":
            self._send_frame(self.frame)
        else:
            self.receive(message)

    def receive(self, message: dict[str, Any]) -> None:
        """Handle an intent. Even a fault in the kit is shown, and the browser is answered."""
        reply: dict[str, Any] = {"failed": True}
        try:
            reply = self.view.handle(message)
        except Exception as error:
            self.view.notice = _FAULT.format(error)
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
            fault = str(render("widgets/layout/fault.html", text=_FAULT.format(error)))
            raise
        finally:
            self.frame: dict[str, Any] = {"html": self._html + fault, "reply": reply}
            self._send_frame(self.frame)

    def _send_frame(self, frame: dict[str, Any]) -> None:
        if self.comm:
            self._carrier.send({"address": self.address, "frame": frame})
