"""The static diaries in a notebook's outputs, kept as the save now tells them.

A diary's display id is the same in every kernel, and is also in the output's metadata, where
`labextension/diaries.js` finds it after a reload or a restart.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.session import Session
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.templating import environment

CURRENT = 0
"""In place of a chapter's number: whichever is being played."""


class Diaries:
    """A campaign's diaries. Any chapter's may be in the notebook, from an earlier kernel."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._head = session.history.head
        self._stamps = {number: self._stamp(number) for number in session.calendar.numbers}
        self._shown: dict[int, str] = {}

    def show(self, number: int) -> None:
        """Add a chapter's diary to the running cell's outputs."""
        self._stamps[number] = self._stamp(number)
        self._send(number, self._html(number))

    def update(self) -> None:
        """Redraw those that play has changed."""
        if self._head == self.session.history.head:
            return
        self._head = self.session.history.head
        for number in {*self.session.calendar.numbers, *self._stamps}:
            if self._stamps.get(number) != (stamp := self._stamp(number)):
                self._stamps[number] = stamp
                if (html := self._html(number)) != self._shown.get(number):
                    self._send(number, html, update=True)

    def _stamp(self, number: int) -> object:
        history = self.session.history
        if CURRENT < number < self.session.calendar.chapter - 1:
            return history, history.touched[number], history.renamed
        return history.head

    def _html(self, number: int) -> str:
        diary = diary_html(self.session, number or self.session.calendar.chapter)
        return environment.get_template("widgets/layout/static.html").render(diary=diary)

    def _send(self, number: int, html: str, **options: Any) -> None:
        self._shown[number] = html
        key = f"{fingerprint(self.session.history.id, self.session.save.path.name)}/{number}"
        metadata = {"utopia_diary": key}
        display({"text/html": html}, raw=True, metadata=metadata, display_id=key, **options)


_BY_SAVE: dict[Path, Diaries] = {}


def show_diaries(session: Session, *numbers: int) -> None:
    """Display some chapters' diaries, and keep all of the campaign's current from now on."""
    _update_after_every_cell()
    known = _BY_SAVE.get(session.save.path)
    if known is None or known.session is not session:
        update_diaries()
        known = _BY_SAVE[session.save.path] = Diaries(session)
    with session.lock:
        for number in numbers:
            known.show(number)


def update_diaries(*_event: object) -> None:
    """Bring every campaign's diaries up to date."""
    for diaries in list(_BY_SAVE.values()):
        # The widget says what is wrong with a save.
        with diaries.session.lock, suppress(PlayError):
            diaries.update()


@cache
def _update_after_every_cell() -> None:
    if shell := get_ipython():
        shell.events.register("post_run_cell", update_diaries)
