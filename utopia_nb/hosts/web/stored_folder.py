"""A folder whose files are kept in the browser's database.

Pyodide's files last only as long as the tab. So the kit works on ordinary files, `pull` brings them
up to date before each intent, and `push` stores what the intent changed before anything shows.

The database has one *listing* of the files, and their contents in *blocks*. A save only grows, so
storing a step writes its last block or two, however long it is.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from utopia_nb.core.ids import new_id

BLOCK = 16_384
_ONLY_CACHES = ".library"


class Block(NamedTuple):
    """A piece of a file's content."""

    file: str
    number: int
    content: bytes


class NotStoredError(Exception):
    """The database changed nothing. The argument is the browser's name for the cause."""


class Database(Protocol):
    """What `js/database.js` offers."""

    async def listing(self) -> str:
        """The listing, or "" before there is one."""

    async def read(self, file: str, first: int) -> bytes:
        """A file's content, from one block on."""

    async def write(self, before: str, after: str, blocks: list[Block], gone: list[str]) -> None:
        """Store all of this durably if the listing is still `before`, or raise `NotStoredError`."""


class _Listed(NamedTuple):
    """A file in the listing. Its id stays while it is renamed or added to."""

    id: str
    name: str
    size: int
    milliseconds: int


@dataclass(frozen=True)
class _Known:
    """A stored file, and how the copy in the folder looked."""

    listed: _Listed
    stamp: tuple[int, int, int]
    ends_a_line: bool


def _stamp(about: os.stat_result) -> tuple[int, int, int]:
    return about.st_ino, about.st_size, about.st_mtime_ns


class StoredFolder:
    """Whatever is in the folder at the start came with the site, and is never stored."""

    def __init__(self, path: Path, database: Database) -> None:
        self.path, self._database = path, database
        self._shipped: set[str] = set()
        self._shipped = {name for name, _ in self._files()}
        self._known: dict[str, _Known] = {}
        self._listing = ""

    async def pull(self) -> None:
        """Take in what other tabs and earlier visits have stored."""
        while (listing := await self._database.listing()) != self._listing:
            files = {each[0]: _Listed(*each) for each in json.loads(listing or "[]")}
            changed = [each for each in files.values() if self._was(each.id) != each]
            contents = [await self._missing_part(each) for each in changed]
            if await self._database.listing() != listing:
                continue  # Only where the browser has no locks.
            for gone in self._known.keys() - files.keys():
                (self.path / self._known.pop(gone).listed.name).unlink(missing_ok=True)
            # Two files may have swapped names, so each steps aside first.
            for each in changed:
                if was := self._was(each.id):
                    (self.path / was.name).rename(self.path / f".{each.id}.part")
            for each, content in zip(changed, contents, strict=True):
                self._place(each, content)
            self._listing = listing

    async def push(self) -> bool:
        """Store what has changed in the folder, and say whether there was anything."""
        # Pyodide never gives an inode to a second file.
        by_inode = {each.stamp[0]: each for each in self._known.values()}
        known, blocks = {}, list[Block]()
        for name, about in self._files():
            was = by_inode.get(about.st_ino)
            if not (was and was.stamp == _stamp(about) and was.listed.name == name):
                was = self._changed(name, about, was, blocks)
            known[was.listed.id] = was
        changed = {each.listed.name for each in set(known.values()) ^ set(self._known.values())}
        if not changed:
            return False
        listing = json.dumps(sorted(each.listed for each in known.values()))
        gone = [*self._known.keys() - known.keys()]
        try:
            await self._database.write(self._listing, listing, blocks, gone)
        except NotStoredError:
            if all(_ONLY_CACHES in name.split("/") for name in changed):
                return False  # A full database can still be read and downloaded.
            raise
        self._known, self._listing = known, listing
        return True

    def discard(self) -> None:
        """Remove every file, so that the next `pull` brings back only what was stored."""
        for name, _ in list(self._files()):
            (self.path / name).unlink()
        self._known, self._listing = {}, ""

    def _was(self, file: str) -> _Listed | None:
        return self._known[file].listed if file in self._known else None

    async def _missing_part(self, file: _Listed) -> bytes:
        size = was.size if (was := self._was(file.id)) else 0
        return (await self._database.read(file.id, size // BLOCK))[size % BLOCK :]

    def _place(self, file: _Listed, more: bytes) -> None:
        draft, path = self.path / f".{file.id}.part", self.path / file.name
        with draft.open("ab") as opened:
            opened.write(more)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)
        was = self._known.get(file.id)
        if more or not was:
            os.utime(path, ns=(file.milliseconds * 10**6,) * 2)
        ends_a_line = more.endswith(b"\n") if more else bool(was and was.ends_a_line)
        self._known[file.id] = _Known(file, _stamp(path.stat()), ends_a_line)

    def _changed(
        self, name: str, about: os.stat_result, was: _Known | None, blocks: list[Block]
    ) -> _Known:
        """What a file is now. The blocks that the database lacks are added to `blocks`."""
        milliseconds = about.st_mtime_ns // 10**6
        if was and was.stamp == _stamp(about):
            return _Known(was.listed._replace(name=name), was.stamp, was.ends_a_line)
        file, first = new_id(), 0
        # In place, the kit only appends to a save, which first drops any half of a line.
        if was and was.ends_a_line and name.endswith(".campaign") and about.st_size > was.stamp[1]:
            file, first = was.listed.id, was.listed.size // BLOCK
        with (self.path / name).open("rb") as opened:
            opened.seek(first * BLOCK)
            content = opened.read()
        blocks += (
            Block(file, number, content[start : start + BLOCK])
            for number, start in enumerate(range(0, len(content), BLOCK), first)
        )
        listed = _Listed(file, name, about.st_size, milliseconds)
        return _Known(listed, _stamp(about), content.endswith(b"\n"))

    def _files(self, prefix: str = "") -> Iterator[tuple[str, os.stat_result]]:
        with os.scandir(f"{self.path}/{prefix}") as entries:
            found = [(prefix + entry.name, entry) for entry in entries]
        for name, entry in found:
            if name in self._shipped or name.endswith(".lock"):
                continue
            if entry.is_dir():
                yield from self._files(f"{name}/")
            else:
                yield name, Path(entry).stat()  # On Windows, an entry's own lacks the inode.
