"""The anywidget adapter: it paints what a view renders and hands it the intents that come back.

What is painted holds private words, so it travels in messages and is never widget state, which
nbconvert and JupyterLab write into notebooks.
"""

from functools import cache
from typing import Any

import anywidget
import traitlets

from utopia_nb.core.ids import new_id
from utopia_nb.widgets import assets
from utopia_nb.widgets.painter import PIECE, Painter
from utopia_nb.widgets.view import View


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


class ViewWidget(Painter, anywidget.AnyWidget):
    """A view under a notebook's cell."""

    _esm = assets.LOADER.read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)

    def __init__(self, view: View) -> None:
        self.view, self._carrier = view, shared_bundle()
        self._number = 0
        """How many frames it has painted."""
        self._parts: dict[str, int] = {}
        """The latest frame's HTML, cut at each `PIECE`, and where each part stood."""
        self._held: tuple[object, object] = None, None
        """The latest intent's ticket, and the number of the frame that its sender held."""
        super().__init__(bundle=self._carrier.model_id, address=new_id())
        self.on_msg(self._on_message)
        self.paint()

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if message["do"] == "send_frame":
            self._transmit(self.frame | {"number": self._number})
        else:
            self._held = message.get("ticket"), message.pop("holds", None)
            self.receive(message)

    def _send_frame(self, frame: dict[str, Any]) -> None:
        """A view that held the frame before gets unchanged parts as their places in that one."""
        if "html" in frame:
            parts, reply = frame["html"].split(PIECE), frame["reply"]
            if reply and self._held == (reply.get("ticket"), self._number):
                frame = {"parts": [self._parts.get(each, each) for each in parts], "reply": reply}
            self._parts = {each: place for place, each in enumerate(parts)}
            self._number += 1
            frame = frame | {"number": self._number}
        self._transmit(frame)

    def _transmit(self, frame: dict[str, Any]) -> None:
        if self.comm:
            self._carrier.send({"address": self.address, "frame": frame})
