"""The anywidget adapter: it paints what a view renders and hands it the intents that come back."""

from functools import cache
from typing import Any, Protocol

import anywidget
import traitlets

from utopia_nb.core.session import ONE_AT_A_TIME
from utopia_nb.widgets import assets


class View(Protocol):
    """What a painter needs of what it paints."""

    ui: dict[str, Any]
    notice: str

    def render(self) -> str:
        """The HTML."""

    def handle(self, message: dict[str, Any]) -> dict[str, Any]:
        """Carry out an intent, and return the reply."""


class Bundle(anywidget.AnyWidget):
    """The script and the styles, sent once for all painters. It is never shown."""

    _esm = "export default {};"
    _css = assets.style()
    script = traitlets.Unicode(assets.script()).tag(sync=True)


_shared_bundle = cache(Bundle)


class Painter(anywidget.AnyWidget):
    """One trait carries the HTML and the reply to the intent that changed it."""

    _esm = assets.LOADER.read_text("utf-8")
    bundle = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)

    def __init__(self, view: View, **traits: object) -> None:
        self.view = view
        with ONE_AT_A_TIME:
            frame = {"html": view.render()}
            super().__init__(bundle=_shared_bundle().model_id, frame=frame, **traits)
        self.on_msg(self._on_message)

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        with ONE_AT_A_TIME:
            self.receive(message)

    def receive(self, message: dict[str, Any]) -> None:
        """Handle an intent. Even a fault in the kit is shown, and the browser is answered."""
        reply: dict[str, Any] = {"failed": True}
        try:
            reply = self.view.handle(message)
        except Exception as error:
            self.view.notice = f"The kit hit a fault ({error!r}). What was saved before is safe."
            raise
        finally:
            self.paint({**reply, "ticket": message.get("ticket"), "ui": dict(self.view.ui)})

    def paint(self, reply: dict[str, Any] | None = None) -> None:
        """Send the view as it is now."""
        self.frame = {"html": self.view.render(), "reply": reply}
