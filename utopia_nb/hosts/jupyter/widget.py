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
        self,
        session: Session,
        view: str,
        number: int | None = None,
        variable: str = "game",
        *,
        focus: bool = False,
    ) -> None:
        session.refresh()
        self.screen = screen_class(session)(session, view, number, variable, focus=focus)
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
        if screen.focus:
            show_diaries(screen.session)  # It has none of its own, but keeps the cells' current.
        elif screen.view == "chapter":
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

    def retire(self) -> None:
        """Close it, here and in the browser."""
        KitWidget.live.discard(self)
        self.close()

    def _retire_predecessor(self) -> None:
        """Close the chapter widgets that earlier runs of this cell made, or an earlier Focus.

        The latest from another page is spared: that may be a second tab, not one since reloaded.
        """
        cell_id = _request().get("metadata", {}).get("cellId")
        if self.screen.view != "chapter" or not (cell_id or self.screen.focus):
            return
        self._cell = "focus" if self.screen.focus else f"{cell_id}/{self.screen.number}"
        self._page, self._shown_at = _asking_page(), time.monotonic()
        earlier = [each for each in KitWidget.live if each is not self and each._cell == self._cell]
        elsewhere = (each for each in earlier if each._page != self._page)
        spared = max(elsewhere, key=lambda each: each._shown_at, default=None)
        for other in earlier:
            if other is not spared:
                other.retire()


def _request() -> dict[str, Any]:
    return getattr(get_ipython(), "parent_header", {})


def _asking_page() -> str:
    """The id of the browser page whose request the kernel is answering."""
    return str(_request().get("header", {}).get("session", ""))


def show_focus(source: Session | str, number: int | None = None) -> None:
    """Display Focus on a campaign, or on that of the widget at an address.

    `labextension/focus.js` calls this, and draws the widget over the notebook.
    """
    if isinstance(source, str):
        source = next(each for each in KitWidget.live if each.address == source).screen.session
    KitWidget(source, "chapter", number, focus=True).show()


def close_focus() -> None:
    """Close the asking page's Focus, and bring the cells that it covered up to date."""
    for widget in list(KitWidget.live):
        if widget.screen.focus and widget._page == _asking_page():
            widget.retire()
            _keep_in_step(widget.screen.session)


@saved.join
def _keep_in_step(session: Session) -> None:
    if _receiving.get():
        return
    refreshed = {session}
    covered = {widget._page for widget in KitWidget.live if widget.screen.focus}
    for widget in list(KitWidget.live):
        theirs = widget.screen.session
        in_sight = widget.screen.focus or widget._page not in covered
        if in_sight and theirs.save.path == session.save.path:
            try:
                if theirs not in refreshed:
                    refreshed.add(theirs)
                    theirs.refresh()
                widget.catch_up()
            except PlayError as error:
                widget.screen.notice = str(error)
                widget.paint()
