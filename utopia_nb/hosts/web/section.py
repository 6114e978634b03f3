"""One view on a page of the site."""

import traceback
from pathlib import Path
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.hosts.web.backups import Backups
from utopia_nb.hosts.web.library import SiteLibrary
from utopia_nb.installed import find_game
from utopia_nb.widgets.painter import Painter
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.view import View

Message = dict[str, Any]
_CHAPTER = "chapter in view"


class Section(Painter):
    """It returns its frames, which the host sends once the files are stored."""

    def __init__(self, view: View, folder: Path, ui: Message | None) -> None:
        """`ui` is what an earlier section of the same page had open."""
        self.view, self._storage = view, ""
        self._frame: Message = {}
        self._screen = screen = view if isinstance(view, Screen) else None
        # Examples and lessons have screens of their own kinds, and need no backup.
        self._backups = Backups(folder, screen) if type(screen) is Screen else None
        if ui:
            self._restore(ui)

    def _restore(self, ui: Message) -> None:
        if screen := self._screen:
            if screen.focus and _CHAPTER in ui:
                screen.go_to(ui[_CHAPTER])
            screen.fresh = False
        self.view.ui.clear()
        self.view.ui.change(ui)

    def read_again(self, ui: Message) -> bool:
        """Go back to the stored save, if this is a player's own campaign and it is still there.

        The screen stays, so that a backup which is being made goes on while words cannot be saved.
        """
        if not (self._backups and (screen := self._screen)):
            return False
        try:
            screen.session = screen.origin = Session(screen.session.save.path, find_game)
        except PlayError:
            return False
        self._restore(ui)
        return True

    @property
    def ui(self) -> Message:
        """What is open and half filled in."""
        return self.view.ui.dump() | ({_CHAPTER: self._screen.number} if self._screen else {})

    @property
    def last_words(self) -> str:
        """What it has just told the player."""
        view = self.view
        return view.report.text if isinstance(view, SiteLibrary) and view.report else view.notice

    def answer(self, intent: Message | None, storage: str) -> Message:
        """The frame after an intent, or without one after catching up with other tabs."""
        self._storage = storage
        if isinstance(self.view, SiteLibrary):
            self.view.storage = storage
        try:
            if intent is None:
                self._catch_up()
            elif intent["do"] == "put_off_backup" and self._backups:
                self._backups.put_off = True
                self.paint({"ticket": intent.get("ticket"), "ui": self.view.ui.dump()})
            else:
                self.receive(intent)
        except Exception:  # noqa: BLE001 - the frame says so, and the console has the details
            traceback.print_exc()
        return self._frame

    def refuse(self, intent: Message, reason: str, storage: str) -> Message:
        """The frame after an intent that could not be stored."""
        self._storage, self.view.notice = storage, reason
        if intent["do"] == "write" and self._screen:
            self.view.notice += " Your words stay in the box until they can be saved."
            self._screen.unsaved[intent["entry"]] = self.view.notice
        self.paint({"failed": True, "ticket": intent.get("ticket"), "ui": self.view.ui.dump()})
        return self._frame

    def _catch_up(self) -> None:
        if screen := self._screen:
            before = screen.session.history.head
            try:
                screen.session.refresh()
            except PlayError as error:
                screen.notice = str(error)
            if screen.session.history.head != before:
                screen.seen.clear()
        self.paint()

    def _send_frame(self, frame: Message) -> None:
        if self._backups and "html" in frame:
            if (frame["reply"] or {}).get("download", "").endswith("-backup.ipynb"):
                self._backups.note()
            line = self._backups.html(persistent=self._storage == "persistent")
            frame = frame | {"html": frame["html"] + str(line)}
        self._frame = frame
