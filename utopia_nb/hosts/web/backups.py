"""Keeping a campaign's backup in sight, and reminding the player when it is old."""

import time
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from utopia_nb.core.names import plural
from utopia_nb.publish.library.remembered import Remembered
from utopia_nb.story.templating import render
from utopia_nb.widgets.screen import Screen

OLD_DAYS = 7
OLD_CHAPTERS = 4
_DAY = 24 * 3600


class _Moment(NamedTuple):
    """A campaign at its last backup, or else when the site first saw it."""

    time: float
    chapter: int
    head: str
    backed_up: bool


_MOMENTS = TypeAdapter(dict[str, _Moment])


class Backups:
    """Those of the campaign that a page shows."""

    def __init__(self, folder: Path, screen: Screen) -> None:
        self._folder, self._screen = folder, screen
        self.put_off = False
        """The reminder was dismissed, until the page is next opened."""

    def note(self, *, backed_up: bool = True) -> _Moment:
        """Count from now."""
        session, remembered = self._screen.session, self._remembered()
        now = _Moment(time.time(), session.calendar.chapter, session.history.head, backed_up)
        remembered.replace(remembered.values | {session.history.id: now})
        self.put_off = False
        return now

    def html(self, *, persistent: bool) -> str:
        """The line under the screen, if there is something to say."""
        session = self._screen.session
        last = self._remembered().values.get(session.history.id) or self.note(backed_up=False)
        days, chapters = (time.time() - last.time) // _DAY, session.calendar.chapter - last.chapter
        age = ""
        if last.head != session.history.head and not self.put_off:
            if days >= OLD_DAYS:
                age = plural(int(days), "day")
            elif chapters >= OLD_CHAPTERS:
                age = f"{plural(chapters, session.game.unit)} of play"
        if persistent and not age:
            return ""
        return render(
            "hosts/web/page/backup.html",
            age=age,
            backed_up=last.backed_up,
            current=last.backed_up and last.head == session.history.head,
        )

    def _remembered(self) -> Remembered[_Moment]:
        return Remembered(self._folder, "backups", _MOMENTS)
