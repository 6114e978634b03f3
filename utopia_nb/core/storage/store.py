"""What a host gives a campaign to keep its save in."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import RLock
from typing import Protocol

from utopia_nb.core.storage.file_names import numbered


class Store(Protocol):
    """The bytes of one save. A store knows nothing of steps, and fails with `PlayError`."""

    @property
    def path(self) -> Path:
        """What the save is called, and where it is."""

    def version(self) -> object:
        """A value that changes when the content does, and costs less than reading it."""

    def read(self, start: int = 0) -> bytes:
        """The content from an offset to its end."""

    def lock(self) -> AbstractContextManager[None]:
        """Keep other writers out. It may be nested. `append` and `replace` are called inside it."""

    def append(self, end: int, content: bytes) -> None:
        """Add to the first `end` bytes, whole or not at all. What followed them was a torn line."""

    def replace(self, content: bytes) -> None:
        """Create or replace the content, whole or not at all."""

    def keep_original(self, content: bytes) -> None:
        """Keep a save of an older format, where it is never listed or shared."""

    def keep_copy(self, content: bytes, label: str) -> str:
        """Keep a save as a campaign of its own, unless one holds it already. Returns its name."""

    def drop_copy(self, content: bytes) -> None:
        """Remove the copy that this store made of some content, unless it has changed."""

    def follow_rename(self, campaign: str, version: object) -> bool:
        """If the campaign's save was renamed since it had this version, use its new name."""


class MemoryStore:
    """A save that lasts as long as this object. `path` only names it."""

    def __init__(self, content: bytes, path: Path) -> None:
        self.path = path
        self.originals: set[bytes] = set()
        self.copies: dict[str, bytes] = {}
        self._content, self._changes, self._lock = bytearray(content), 0, RLock()

    def version(self) -> object:
        return self._changes

    def read(self, start: int = 0) -> bytes:
        return bytes(self._content[start:])

    @contextmanager
    def lock(self) -> Iterator[None]:
        with self._lock:
            yield

    def append(self, end: int, content: bytes) -> None:
        self._content[end:] = content
        self._changes += 1

    def replace(self, content: bytes) -> None:
        self.append(0, content)

    def keep_original(self, content: bytes) -> None:
        self.originals.add(content)

    def keep_copy(self, content: bytes, label: str) -> str:
        names = (each.name for each in numbered(self.path.with_stem(f"{self.path.stem}-{label}")))
        return next(name for name in names if self.copies.setdefault(name, content) == content)

    def drop_copy(self, content: bytes) -> None:
        self.copies = {name: kept for name, kept in self.copies.items() if kept != content}

    def follow_rename(self, campaign: str, version: object) -> bool:
        return False
