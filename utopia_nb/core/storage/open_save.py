"""A save that is being played: its history, kept up with its store."""

import atexit
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import new_id
from utopia_nb.core.state.history import FOLD_ERRORS, History
from utopia_nb.core.state.records import Step
from utopia_nb.core.storage.conflict import Conflict
from utopia_nb.core.storage.reader import Reader, decode, header_of, migrated
from utopia_nb.core.storage.save import LARGEST_SAVE, MissingError, encode
from utopia_nb.core.storage.store import Store

_TAIL = 4096
"""How many of the last bytes are compared even when the store's version has not changed."""
_OPEN: WeakSet["OpenSave"] = WeakSet()


class OpenSave:
    """Folds what others append to a store, and appends to it.

    If the store loses what was read from it, the history stays, a copy of it is kept, and there
    is a `conflict`. Nothing can be changed until `keep` is called, or the store has it all again.
    """

    history: History
    _reader: Reader
    _content: bytes | bytearray
    _version: object

    def __init__(self, store: Store, changed: Callable[[], object] = lambda: None) -> None:
        """`changed` is called after a transaction that changed the history, without the lock."""
        self.store, self._changed = store, changed
        self._depth, self._torn = 0, b""
        self._version = store.version()
        self._fold_afresh(store.read())
        self._blocked = False
        # Running a notebook again opens the file as it is, and offers what the last run had.
        earlier = [each._lost_play() for each in list(_OPEN) if each.path == self.path]
        self.conflict: Conflict | None = next(filter(None, earlier), None)
        _OPEN.add(self)

    @property
    def path(self) -> Path:
        """What the save is called, and where it is."""
        return self.store.path

    @property
    def content(self) -> bytes:
        """The bytes that the history was folded from, in whichever format the store has them."""
        return bytes(self._content)

    @property
    def size(self) -> int:
        """How many bytes the save has."""
        return len(self._content)

    def in_full(self, step: Step) -> Step:
        """An `image` step with its bytes, which opening leaves unread. Damaged ones stay out."""
        line = self._reader.unread.get(step["id"])
        return (line and decode(bytes(self._content[line]))) or step

    @property
    def outdated(self) -> bool:
        """Whether the store has an older format, which the next step will rewrite."""
        return self._reader.outdated

    @property
    def torn(self) -> bool:
        """Whether the store ends in half a line, which the next step will replace."""
        return bool(self._torn)

    def refresh(self) -> None:
        """Take in whatever others have appended."""
        if self._half_folded:
            self._fold_afresh(self.content)
        try:
            version = self.store.version()
            following = self._following(version)
            if following is None:
                self._replaced(self.store.read())
            else:
                self._fold_on(following)
                self._version = version
                if self.conflict and self._content.startswith(self.conflict.mine):
                    self._end_conflict(restored=True)
        except MissingError:
            self._replaced(None)

    def keep(self, version: str) -> str:
        """End a conflict with "mine" or the "file". Returns where the other is, as a sentence."""
        if version not in ("mine", "file"):
            raise PlayError(f'Keep "mine" or "file", not {shorten(version)}.')
        self.refresh()
        with self.store.lock():
            self.refresh()
            if not self.conflict:
                return ""
            keeping = self._keep_mine if version == "mine" else self._keep_file
            report = keeping(self.conflict)
            self._end_conflict(restored=version == "mine")
        self._changed()
        return report

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Hold the lock and be up to date."""
        before = self.history.head
        self._depth += 1
        try:
            self._refresh_or_refuse()  # Which file to lock is not known before this.
            with self.store.lock():
                self._refresh_or_refuse()
                yield
        finally:
            self._depth -= 1
            if not self._depth and self.history.head != before:
                self._changed()

    def append(self, kind: str, fields: Step) -> None:
        """Save a step. It is folded as it will be read, so one that would not open is refused."""
        line = encode({"step": kind, "id": new_id(), "parent": self.history.head, **fields})
        try:
            try:
                self.history.fold(decode(line))
            except FOLD_ERRORS:
                raise _past_limits() from None
            self._write(line)
        except BaseException:
            self._fold_afresh(self.content)
            raise

    def _refresh_or_refuse(self) -> None:
        self.refresh()
        if self.conflict and self._blocked:
            raise self.conflict.error()

    def _replaced(self, theirs: bytes | None) -> None:
        """The store no longer begins with the content, or has nothing."""
        conflict = self.conflict if self._blocked else None
        elsewhere = str(header_of(theirs or b"").get("id")) != self.history.id
        if elsewhere and self.store.follow_rename(self.history.id, self._version):
            self.refresh()
            return
        if not conflict or conflict.theirs != theirs:
            conflict = Conflict.between(self.store, self.content, self.history, theirs)
        if conflict:
            self.conflict, self._blocked = conflict, True
            if not conflict.kept:
                with suppress(PlayError):
                    conflict.kept = self.store.keep_copy(conflict.mine, "kept")
        elif theirs:
            self._fold_afresh(theirs)
            if self._blocked:
                self._end_conflict(restored=True)

    def _keep_mine(self, conflict: Conflict) -> str:
        theirs, report = conflict.theirs if self._blocked else self.content, ""
        older = self._blocked and conflict.kind == "older"
        if theirs and not older and not conflict.mine.startswith(theirs):
            report = f"What was in the file is kept in {self.store.keep_copy(theirs, 'replaced')}."
        self.store.replace(conflict.mine)
        self._fold_afresh(conflict.mine)
        return report

    def _keep_file(self, conflict: Conflict) -> str:
        if not conflict.file_opens_here:
            raise PlayError(
                f"{conflict.cause} This game cannot go on from that. To open it as it is, run the"
                " notebook's first cell again."
            )
        kept = self.store.keep_copy(conflict.mine, "kept")
        if self._blocked and conflict.theirs:
            self._fold_afresh(conflict.theirs)
        return f"What you played before is kept in {kept}."

    def _end_conflict(self, *, restored: bool) -> None:
        if self.conflict:
            self.conflict.chosen = True
            if restored:
                self.conflict.store.drop_copy(self.conflict.mine)
        self.conflict, self._blocked = None, False

    def _lost_play(self) -> Conflict | None:
        """Keep a copy if another save of this campaign has taken its place, unnoticed so far."""
        with suppress(PlayError):
            found = self.store.read()
            if str(header_of(found).get("id")) == self.history.id:
                if not found.startswith(self._content) or self.conflict:
                    self.refresh()
                if self.conflict and not self.conflict.chosen:
                    return self.conflict
        return None

    def _write(self, line: bytes) -> None:
        """An older format is rewritten here, with its first new step, and at no other time."""
        outdated = self.outdated
        rewritten = migrated(self.content, self.path) + line if outdated else b""
        if (len(rewritten) or len(self._content) + len(line)) > LARGEST_SAVE:
            raise _past_limits()
        with self.store.lock():
            if outdated:
                self.store.keep_original(self.content + self._torn)
            # A sync service takes no lock, so look again at the last moment.
            if self._following(self.store.version()) != self._torn:
                raise PlayError(
                    f"Another program changed {self.path.name} at that very moment, so nothing was"
                    " saved. Try again."
                )
            if outdated:
                self.store.replace(rewritten)
                reader = Reader(self.path, lazy=True)
                reader.skip(rewritten)
                self._reader, self._content = reader, rewritten
            else:
                line = line if self._content.endswith(b"\n") else b"\n" + line
                self.store.append(len(self._content), line)
                self._extend(line)
                self._reader.skip(line)
            self._torn, self._version = b"", None
            with suppress(PlayError):  # The step is saved, whatever has happened since.
                self._version = self.store.version()

    def _extend(self, lines: bytes) -> None:
        """The content is copied when it first grows, which would slow opening a large save."""
        if lines:
            grown = (
                self._content if isinstance(self._content, bytearray) else bytearray(self._content)
            )
            grown += lines
            self._content = grown

    def _following(self, version: object) -> bytes | None:
        """What the store holds after the content, or None if it no longer begins with that."""
        start = max(0, len(self._content) - _TAIL) if version == self._version else 0
        found, known = self.store.read(start), self._content[start:]
        return found[len(known) :] if found.startswith(known) else None

    def _fold_afresh(self, content: bytes) -> None:
        self._half_folded = True
        reader = Reader(self.path, lazy=True)
        steps = reader.read(content)
        try:
            history = History(next(steps))
            for step in steps:
                history.fold(step)
        except FOLD_ERRORS:
            raise reader.damaged() from None
        self.history, self._reader = history, reader
        self._content, self._torn = content[: reader.size], content[reader.size :]
        self._half_folded = False

    def _fold_on(self, following: bytes) -> None:
        reader = self._reader
        reader.path, self._half_folded = self.path, True
        try:
            for step in reader.read(following):
                self.history.fold(step)
        except (PlayError, *FOLD_ERRORS):
            self._fold_afresh(self.content)
            raise reader.damaged() from None
        read = reader.size - len(self._content)
        self._extend(following[:read])
        self._torn, self._half_folded = following[read:], False


def forget_open_saves() -> None:
    """Keep no copy of what the open saves hold. It is for a host that could not store a step."""
    _OPEN.clear()


@atexit.register
def _keep_lost_play() -> None:
    for save in list(_OPEN):
        save._lost_play()


def _past_limits() -> PlayError:
    return PlayError("That is past the limits of a save, so nothing was changed.")
