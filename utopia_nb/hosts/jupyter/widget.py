"""A campaign's widget: kept in step with the others, and backed by a static diary."""

import time
from contextvars import ContextVar
from typing import Any, ClassVar
from weakref import WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import display

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session, saved
from utopia_nb.hosts.jupyter.diaries import CURRENT, show_diaries, update_diaries
from utopia_nb.hosts.jupyter.view_widget import ViewWidget
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.learning.sandbox import screen_class

_receiving = ContextVar("receiving", default=False)


class KitWidget(ViewWidget):
    """A live chapter, or the tray, sheet or sphere on its own."""

    live: ClassVar[WeakSet["KitWidget"]] = WeakSet()

    def __init__(
        self, session: Session, view: str, number: int | None = None, variable: str = "game"
    ) -> None:
        session.refresh()
        self.screen = screen_class(session)(session, view, number, variable)
        super().__init__(self.screen)
        self._cell: str | None = None
        self._page, self._shown_at = "", 0.0
        KitWidget.live.add(self)

    def show(self) -> None:
        """Display two outputs: the widget, and the diary that stands in when no kernel runs."""
        self._retire_predecessor()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        bundle = {"application/vnd.jupyter.widget-view+json": view}
        display({**bundle, "text/html": "<span></span>", "text/plain": ""}, raw=True)
        screen = self.screen
        if screen.view == "chapter":
            show_diaries(screen.session, screen.pinned or CURRENT)
        else:
            html = render("widgets/layout/static.html", view=screen.view)
            display({"text/html": str(html)}, raw=True)

    def _ipython_display_(self) -> None:
        self.show()

    def receive(self, message: dict[str, Any]) -> None:
        """Repaint the widget that was clicked first, and the others after it.

        The static diaries wait until the browser says that the clicking has `paused`.
        """
        if message["do"] == "paused":
            update_diaries()
            return
        _receiving.set(True)
        try:
            with self.screen.session.lock:
                super().receive(message)
        finally:
            _receiving.set(False)
        _keep_in_step(self.screen.session)

    def paint(self, reply: dict[str, Any] | None = None) -> None:
        """Send the view, and note what it showed."""
        with self.screen.session.lock:
            super().paint(reply)
            self._painted = self.screen.signature

    def catch_up(self) -> None:
        """Repaint if play has changed what it shows."""
        with self.screen.session.lock:
            if self._painted != self.screen.signature:
                self.screen.seen.clear()
                self.paint()

    def _retire_predecessor(self) -> None:
        """Close the chapter widgets that earlier runs of this cell made.

        The latest from another page is spared: that may be a second tab, not one since reloaded.
        """
        request = getattr(get_ipython(), "parent_header", {})
        if self.screen.view != "chapter" or not request.get("metadata", {}).get("cellId"):
            return
        self._cell = f"{request['metadata']['cellId']}/{self.screen.number}"
        self._page, self._shown_at = request["header"]["session"], time.monotonic()
        earlier = [each for each in KitWidget.live if each is not self and each._cell == self._cell]
        elsewhere = (each for each in earlier if each._page != self._page)
        spared = max(elsewhere, key=lambda each: each._shown_at, default=None)
        for other in earlier:
            if other is not spared:
                KitWidget.live.discard(other)
                other.close()


@saved.join
def _keep_in_step(session: Session) -> None:
    if _receiving.get():
        return
    refreshed = {session}
    for widget in list(KitWidget.live):
        theirs = widget.screen.session
        if theirs.save.path == session.save.path:
            try:
                if theirs not in refreshed:
                    refreshed.add(theirs)
                    theirs.refresh()
                widget.catch_up()
            except PlayError as error:
                widget.screen.notice = str(error)
                widget.paint()
