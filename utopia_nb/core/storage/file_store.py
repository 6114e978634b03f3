"""A save kept in a file."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_lock import locked
from utopia_nb.core.storage.file_names import numbered, shortened
from utopia_nb.core.storage.finding import saves_of
from utopia_nb.core.storage.save import LARGEST_SAVE, MissingError, unwritable

ORIGINALS = ".originals"
"""The folder, beside a save, that keeps it as it was before its format was changed."""


class _Version(NamedTuple):
    inode: int
    size: int
    modified: int
    changed: int


def _is_same_file(path: Path, was: object) -> bool:
    """Whether it is the file that had this version, and not a copy that got its freed inode."""
    now = path.lstat()
    if not isinstance(was, _Version) or not was.inode or now.st_ino != was.inode:
        return False
    return now.st_mtime_ns == was.modified or now.st_size > was.size


class FileStore:
    """A `Store` on the disk. A change has reached the disk when its method returns."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._locked = False
        self._barred: OSError | None = None
        self._seen: os.stat_result | None = None
        self._copies: list[Path] = []

    def version(self) -> object:
        with self._reading():
            self._seen = seen = self.path.stat()
        return _Version(seen.st_ino, seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns)

    def read(self, start: int = 0) -> bytes:
        with self._reading():
            about = self.path.stat()
            if not stat.S_ISREG(about.st_mode):
                raise PlayError(f"{self.path.name} is not a file, so it is not a campaign save.")
            if about.st_size > LARGEST_SAVE:
                raise PlayError(f"{self.path.name} is larger than the 500 MB a save may be.")
            with self.path.open("rb") as file:
                file.seek(start)
                return file.read()

    @contextmanager
    def lock(self) -> Iterator[None]:
        if self._locked:
            yield
            return
        with ExitStack() as held:
            try:
                held.enter_context(locked(self.path))
            except OSError as error:
                self._barred = error  # Reading needs no lock, so only a change is refused.
            self._locked = True
            try:
                yield
            finally:
                self._locked, self._barred = False, None

    def append(self, end: int, content: bytes) -> None:
        with self._writing(), self.path.open("r+b", buffering=0) as file:
            file.truncate(end)
            file.seek(end)
            try:
                remaining = memoryview(content)
                while remaining:
                    remaining = remaining[file.write(remaining) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(end)
                raise

    def replace(self, content: bytes) -> None:
        with self._writing():
            self._check_writable()
            put(self.path.resolve(), content, self._mode())

    def keep_original(self, content: bytes) -> None:
        folder, digest = self.path.with_name(ORIGINALS), blake2b(content, digest_size=4).hexdigest()
        with self._writing():
            self._check_writable()
            put(folder / ".gitignore", b"*\n")
            put(folder / f"{shortened(self.path.stem)}-{digest}.original", content, self._mode())

    def keep_copy(self, content: bytes, label: str) -> str:
        folder = self.path.parent
        if holder := next(self._holders(content), None):
            return holder.relative_to(folder).as_posix()
        stem = f"{shortened(self.path.stem)}-{label}-{date.today()}"
        copy = next(p for p in numbered(folder / f"{stem}.campaign") if not os.path.lexists(p))
        with self._writing():
            folder.stat()  # `put` would create a folder that has gone.
            put(copy, content, self._mode())
        self._copies.append(copy)
        return copy.name

    def drop_copy(self, content: bytes) -> None:
        for copy in self._copies:
            with suppress(OSError):
                if copy.read_bytes() == content:
                    copy.unlink()
                    self._copies.remove(copy)
                    return

    def follow_rename(self, campaign: str, version: object) -> bool:
        for save in saves_of(self.path.parent, campaign):
            with suppress(OSError):
                if save not in (self.path, *self._copies) and _is_same_file(save, version):
                    self.path = save
                    return True
        return False

    def _holders(self, content: bytes) -> Iterator[Path]:
        """The other saves that begin with this content. A missing one may be in a subfolder."""
        depths = ["*"] if os.path.lexists(self.path) else ["*", "*/*", "*/*/*"]
        for other in (o for depth in depths for o in self.path.parent.glob(f"{depth}.campaign")):
            with suppress(OSError):
                if other == self.path or other.is_symlink() or not other.is_file():
                    continue
                with other.open("rb") as file:
                    holds = file.read(len(content)) == content
                if holds:
                    yield other

    def _mode(self) -> int | None:
        """Who may read the save may read what is made of it, and nobody else."""
        about = self.path.stat() if self.path.exists() else self._seen
        return stat.S_IMODE(about.st_mode) | stat.S_IWUSR if about else None

    def _check_writable(self) -> None:
        """Renaming over a read-only file would succeed."""
        with suppress(FileNotFoundError):
            self.path.open("r+b").close()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise MissingError(self.path) from None
        except OSError as error:
            raise PlayError(f"{self.path.name} cannot be read: {error.strerror}.") from None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            if self._barred:
                raise self._barred
            yield
        except OSError as error:
            raise unwritable(self.path, error) from None
