"""A save that is being played: its history, kept up with its store."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.history import FOLD_ERRORS, History
from utopia_nb.core.ids import new_id
from utopia_nb.core.storage.reader import Reader, decode, migrated
from utopia_nb.core.storage.save import LARGEST_SAVE, Step, encode
from utopia_nb.core.storage.store import Store

_TAIL = 4096
"""How many of the last bytes are compared even when the store's version has not changed."""


class OpenSave:
    """Folds what others append to a store, and appends to it."""

    history: History
    _reader: Reader
    _content: bytearray

    def __init__(self, store: Store, changed: Callable[[], object] = lambda: None) -> None:
        """`changed` is called after a transaction that changed the history, without the lock."""
        self.store, self._changed = store, changed
        self._unsaved: list[bytes] | None = None
        self._depth, self._torn = 0, b""
        self._version = store.version()
        self._fold_afresh(store.read())

    @property
    def path(self) -> Path:
        """What the save is called, and where it is."""
        return self.store.path

    @property
    def content(self) -> bytes:
        """The bytes that the history was folded from, in whichever format the store has them."""
        return bytes(self._content)

    def refresh(self) -> None:
        """Take in whatever others have appended."""
        if self._unsaved is not None:
            return
        if self._half_folded:
            self._fold_afresh(self.content)
        version = self.store.version()
        following = self._following(version)
        if following is None:
            self._fold_afresh(self.store.read())
        else:
            self._fold_on(following)
        self._version = version

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Hold the lock and be up to date."""
        before = self.history.head
        self._depth += 1
        try:
            self.refresh()  # A missing save gets no lock file.
            with self.store.lock():
                self.refresh()
                yield
        finally:
            self._depth -= 1
            if not self._depth and self.history.head != before:
                self._changed()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Save the steps appended inside with one write, or none of them."""
        if self._unsaved is not None:
            yield
            return
        lines = self._unsaved = []
        try:
            yield
            if lines:
                self._write(b"".join(lines))
        except BaseException:
            if lines:
                self._fold_afresh(self.content)
            raise
        finally:
            self._unsaved = None

    def append(self, kind: str, fields: Step) -> None:
        """Save a step. It is folded as it will be read, so one that would not open is refused."""
        line = encode({"step": kind, "id": new_id(), "parent": self.history.head, **fields})
        with self.together():
            assert self._unsaved is not None
            self._unsaved.append(line)
            try:
                self.history.fold(decode(line))
            except FOLD_ERRORS:
                raise _past_limits() from None

    def _write(self, lines: bytes) -> None:
        """An older format is rewritten here, with its first new step, and at no other time."""
        outdated = self._reader.outdated
        rewritten = migrated(self.content, self.path) + lines if outdated else b""
        if (len(rewritten) or len(self._content) + len(lines)) > LARGEST_SAVE:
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
                reader = Reader(self.path)
                reader.skip(rewritten)
                self._reader, self._content = reader, bytearray(rewritten)
            else:
                lines = lines if self._content.endswith(b"\n") else b"\n" + lines
                self.store.append(len(self._content), lines)
                self._content += lines
                self._reader.skip(lines)
            self._torn, self._version = b"", None
            with suppress(PlayError):  # The step is saved, whatever has happened since.
                self._version = self.store.version()

    def _following(self, version: object) -> bytes | None:
        """What the store holds after the content, or None if it no longer begins with that."""
        start = max(0, len(self._content) - _TAIL) if version == self._version else 0
        found, known = self.store.read(start), self._content[start:]
        return found[len(known) :] if found.startswith(known) else None

    def _fold_afresh(self, content: bytes) -> None:
        self._half_folded = True
        reader = Reader(self.path)
        steps = reader.read(content)
        try:
            history = History(next(steps))
            for step in steps:
                history.fold(step)
        except FOLD_ERRORS:
            raise reader.damaged() from None
        self.history, self._reader = history, reader
        self._content, self._torn = bytearray(content[: reader.size]), content[reader.size :]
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
        self._content += following[:read]
        self._torn, self._half_folded = following[read:], False


def _past_limits() -> PlayError:
    return PlayError("That is past the limits of a save, so nothing was changed.")
