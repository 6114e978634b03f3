"""The view of an example campaign, whose first change makes the player a copy."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.publish.library.examples import ExampleStore
from utopia_nb.publish.notebook.cells import chapter_source
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import Intent
from utopia_nb.widgets.screen import Screen

_TYPING = ("write", "edit")
"""Opening another notebook after one of these would take the keyboard away in mid-sentence."""

_UNOPENED: WeakKeyDictionary[Session, tuple[Session, Path]] = WeakKeyDictionary()
"""The copy and its notebook that all of an example's cells write in, until it is opened."""


class ExampleScreen(Screen):
    """A click that would change the example is played in a copy, which then opens.

    Typing goes into a copy too, which this view shows until the player opens it or plays on.
    """

    _copy: tuple[Screen, Path] | None = None

    def render(self) -> str:
        """The example, or the copy that is being written in."""
        if not self._copy:
            return super().render()
        screen, notebook = self._copy
        return screen.render() + str(
            render("widgets/panels/library/own_copy.html", name=notebook.stem)
        )

    def handle(self, message: Intent) -> dict[str, Any]:
        """Carry out an intent. The browser keeps no copy of an example."""
        if message["do"] == "sync_copy":
            return {}
        if self._copy:
            return self._handle_in_copy(*self._copy, message)
        if message["do"] == "open_copy":
            return {}
        store = self.session.save.store
        assert isinstance(store, ExampleStore)
        refused, ui = store.refused, self.ui.dump()
        reply = super().handle(message)
        if store.refused == refused and "cell" not in reply:
            return reply
        self.ui.clear()
        self.ui.change(ui)
        self.notice, self.unsaved = "", {}
        try:
            self._copy = self._make_copy()
        except PlayError as error:
            self.notice = str(error)
            return {"failed": True}
        return self._handle_in_copy(*self._copy, message)

    def _make_copy(self) -> tuple[Screen, Path]:
        from utopia_nb.publish.library.copying import fork_with_notebook  # Slow to import.

        if self.session not in _UNOPENED or not _UNOPENED[self.session][1].exists():
            _UNOPENED[self.session] = fork_with_notebook(self.session, None, label="my copy")
        session, notebook = _UNOPENED[self.session]
        screen = Screen(session, self.view, self.pinned, self.variable, focus=self.focus)
        screen.ui.change(self.ui.dump())
        self.ui = screen.ui
        screen.origin = self.session
        return screen, notebook

    def _handle_in_copy(self, screen: Screen, notebook: Path, message: Intent) -> dict[str, Any]:
        before, asked = screen.session.history.head, message["do"] == "open_copy"
        reply = {} if asked else screen.handle(message)
        played = screen.session.history.head != before and message["do"] not in _TYPING
        if "open" in reply:
            return {**reply, "open": f"../{reply['open']}"}
        if not (asked or played or "cell" in reply):
            if message["do"] in _TYPING and not screen.notice:
                screen.notice = "The example stays as it is. This now shows a copy of your own."
            return reply
        _drop_future_cell(screen.session, notebook)
        self._copy = None
        self.ui = self.new_ui()
        _UNOPENED.pop(self.session, None)
        return {"open": f"../{notebook.name}"}


def _drop_future_cell(session: Session, notebook: Path) -> None:
    """After an Undo, the copy would open on a chapter that has not come yet."""
    from utopia_nb.publish.library.rewriting import editing  # Slow to import.

    future = chapter_source(session.game.method, session.calendar.chapter + 1)
    with suppress(PlayError), editing(notebook) as cells:
        cells[:] = [cell for cell in cells if cell.source != future]
