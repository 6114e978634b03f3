"""One run of some code on one campaign: what it sees, and how many times it has made each call."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.runs.bookmarker import Bookmarker
from utopia_nb.core.runs.past import PastSession, history_at
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action, History


class Run:
    """Code with a bookmark starts there, and moves on as the save answers its calls.

    Other code sees the present, and leaves a bookmark with the first step that it appends. This
    class has no code, and so always sees the present; cells and scripts have subclasses.
    """

    def __init__(self) -> None:
        self.position: int | None = None
        """The position that it sees, or None for the present."""
        self.counts: Counter[tuple[str, str]] = Counter()
        """How many times each call has been answered, by its key and its print."""
        self.only_own = False
        """The campaign is a fork that this code made, so inherited bookmarks do not count."""
        self.bookmarker: Bookmarker | None = None
        self._has_begun = self._has_read = self._has_called = False
        self._has_moved = self._went_back = False
        self._tries: Counter[str] = Counter()
        self._carried: dict[object, int] = {}
        self._apart: dict[str, int] = {}
        """The position at which it sees each action of other code's that answered a call."""
        self._began_at = 0
        self._found_undone: set[str] = set()
        """Those of them that were undone before this code first ran."""

    # Reading

    def view(self, session: Session) -> Session:
        """The campaign as this line sees it."""
        session.refresh()
        position = self._read(session)
        is_past = position is not None and position < len(session.history.steps)
        return PastSession(session, position or 0) if is_past else session

    def action(self, session: Session, action_id: str) -> Action:
        """An action as this line sees it."""
        self._arrive(session)
        is_apart = action_id in self._apart and self._looks_back()
        position = self._apart[action_id] if is_apart else self._read(session)
        history = session.history
        changes = recorded(history).changes[action_id]
        if position is None or position >= changes[-1].position:
            return history.actions[action_id]
        return history_at(history, max(position, changes[0].position)).actions[action_id]

    def is_undone(self, session: Session, action_id: str) -> bool:
        """Whether this line sees an action as undone."""
        is_undone = self.action(session, action_id).undone
        return is_undone or (action_id in self._found_undone and self._looks_back())

    def seen(self, history: History, action_id: str = "") -> int:
        """The position at which a call finds the campaign, or one action."""
        position = self._apart.get(action_id, self.position)
        return len(history.steps) if position is None else position

    def rejoin(self, action_id: str) -> None:
        """See an action at the same position as the rest of the campaign."""
        self._apart.pop(action_id, None)
        self._found_undone.discard(action_id)

    def note_reading(self) -> None:
        """What the code does has depended on the state of the campaign."""
        self._has_read |= not self._went_back

    @contextmanager
    def displaying(self) -> Iterator[None]:
        """What is read inside is only shown, so nothing that the code does depends on it."""
        had_read = self._has_read
        yield
        self._has_read = had_read

    def carry(self, session: Session, handle: object, number: int) -> int:
        """The number that a week first had here, which another cell took as the current one."""
        self._read(session)
        if self.bookmarker is None:
            return number
        return self.bookmarker.carry(self._carried.setdefault(handle, len(self._carried)), number)

    # Playing

    @contextmanager
    def calling(self, session: Session, method: str, *arguments: object) -> Iterator[None]:
        """Make a call. What is appended inside is marked, and an error once caught comes again."""
        with session.transaction():
            self._arrive(session)
            self._note_call()
            same = fingerprint(method, arguments)
            self._tries.update((method, same))
            call, which = fingerprint(same, self._tries[same]), (method, self._tries[method])
            if self.bookmarker and (message := self.bookmarker.refusal(call, which)):
                raise PlayError(message)
            before, is_write = session.history.head, method == "write"
            session.marks = {"nth": 1, **self._cells(session, for_write=is_write)}
            try:
                yield
            except PlayError as error:
                if self.bookmarker:
                    self.bookmarker.refused(call, which, str(error))
                raise
            finally:
                session.marks = {}
            if session.history.head != before:
                self.position, self._has_moved, self._went_back = None, True, False
                self._saved(session, in_write=is_write)

    def reach_action(self, history: History, action: Action) -> None:
        """Move on to the recorded action that has answered a call."""
        index = recorded(history)
        position = index.positions[action.id]
        self.reach(position, action.id, go_back=self._goes_back_to(action.opening))
        if position <= self._began_at and not index.stood(action.id, self._began_at):
            self._found_undone.add(action.id)

    def reach(self, position: int, action: str = "", *, go_back: bool = False) -> None:
        """Move on to the step that has answered a call.

        It is older than what the code sees if other code made the same call. Then only its `action`
        is seen as it was, unless the code should `go_back` to it, having no bookmark from then.
        """
        if go_back and not self._has_moved:
            self._went_back = self.position is None or position < self.position
            self.position, self._has_moved = position, True
        elif self.position is not None and position > self.position:
            self.position, self._has_moved = position, True
        if action and position != self.position:
            self._apart[action] = position
        else:
            self.rejoin(action)

    def follow(self, action: str, position: int, *, go_back: bool = False) -> None:
        """Move on to an answer, an undo or a redo that the save already holds."""
        self._found_undone.discard(action)
        if action in self._apart:
            self.reach(max(position, self._apart[action]), action, go_back=go_back)
        else:
            self.reach(position, go_back=go_back)

    def finish(self, session: Session) -> None:
        """The code has ended without an error. Save its bookmark, if no step has carried it.

        That matters where it could have played and did not: it must not play the next time. A save
        in an older format is left as it is, since only play rewrites one.
        """
        marker = None if session.save.outdated else self.bookmarker
        if marker and (
            marker.has_news
            or (self._has_read and not marker.is_saved and (self._has_called or marker.plays()))
        ):
            with suppress(PlayError), session.transaction():  # A read-only save still runs.
                session.append("cell", self._cells(session))
                self._saved(session)

    # What cells and scripts do differently

    def _begin(self, session: Session) -> Bookmarker | None:
        """Find the code's bookmark."""
        return None

    def _looks_back(self) -> bool:
        """Whether the line that is reading is one of those that see what they first saw."""
        return False

    def _goes_back_to(self, step: dict[str, Any]) -> bool:
        """Whether code that this step answers has run before, though it may have no bookmark."""
        return "nth" not in step

    def _note_call(self) -> None:
        self._has_called = True

    def _cells(self, session: Session, *, for_write: bool = False) -> dict[str, Any]:
        marks = self.bookmarker.marks(for_write=for_write) if self.bookmarker else []
        return {"cells": marks} if marks else {}

    def _saved(self, session: Session, *, in_write: bool = False) -> None:
        if self.bookmarker:
            self.bookmarker.saved(in_write=in_write)

    def _read(self, session: Session) -> int | None:
        self._arrive(session)
        self.note_reading()
        return self.position if self.position is not None and self._looks_back() else None

    def _arrive(self, session: Session) -> None:
        """Move on to where the running statement began, if it began at a position of its own."""
        if not self._has_begun:
            session.refresh()
            self._has_begun, self.bookmarker = True, self._begin(session)
            self.position = 0 if self.bookmarker and self.bookmarker.found else None
            self._began_at = 0 if self.position == 0 else len(session.history.steps)
        marker = self.bookmarker
        while marker and marker.starts and marker.starts[-1][0] <= marker.code.running():
            _, start = marker.starts.pop()
            self._apart.clear()
            self._began_at = start
            if self.position is not None:
                self.position = max(self.position, start)
