"""What the kit wrote in a folder, so that it can tell its own untouched files from all others.

The list is a hidden file in that folder. A file that it does not vouch for is never destroyed.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.publish.notebook.own_cells import read_notebook

LIST = ".utopia-exports.json"
SHARE = "share"
"""The kind of each file of a folder for Binder."""


class WrittenFile(BaseModel):
    """A file as it was written, and the `Source` that it was made from."""

    digest: str
    campaign: str
    kind: str
    steps: int
    play: str
    cleaned: int
    cells: int


_ENTRIES = TypeAdapter(dict[str, WrittenFile])


@dataclass
class Source:
    """What an export is made from: a campaign's steps, by id, and the player's own cells."""

    campaign: str
    kind: str
    steps: list[str]
    cleaned: int
    cells: int

    def __post_init__(self) -> None:
        self._play = cache(lambda count: fingerprint(self.steps[:count]))

    def entry(self, digest: str) -> WrittenFile:
        """The entry for a file made from this."""
        return WrittenFile(
            digest=digest,
            campaign=self.campaign,
            kind=self.kind,
            steps=len(self.steps),
            play=self._play(len(self.steps)),
            cleaned=self.cleaned,
            cells=self.cells if self.kind == "backup" else min(1, self.cells),
        )

    def supersedes(self, old: WrittenFile) -> bool:
        """Whether this has all that an earlier export was made from."""
        as_private = self.kind == "backup" and self.cleaned <= old.cleaned
        return (
            old.campaign == self.campaign
            and old.play == self._play(old.steps)
            and old.cells <= self.cells
            and (old.kind != "backup" or as_private)
        )


class Written:
    """A folder's list, by each file's path in that folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: dict[str, WrittenFile] = {}
        with suppress(OSError, ValueError):
            self.entries = _ENTRIES.validate_json(contents(folder / LIST) or b"")

    def untouched(self, name: str) -> WrittenFile | None:
        """A file's entry, if the file is still as it was written."""
        entry = self.entries.get(name)
        return entry if entry and entry.digest == file_digest(self.folder / name) else None

    def add(self, name: str, source: Source) -> None:
        """Note a file that has just been written."""
        self.entries[name] = source.entry(file_digest(self.folder / name) or "")

    def save(self) -> None:
        """Write the list, less the files that have gone."""
        kept = {name: entry for name, entry in self.entries.items() if _is_file(self.folder / name)}
        with suppress(PlayError):  # Without it, the next export only keeps one old file more.
            put(self.folder / LIST, _ENTRIES.dump_json(kept, indent=1) + b"\n")


def _is_file(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.is_symlink()
    return False


def contents(path: Path) -> bytes | None:
    """A plain file's bytes, or None for anything that the kit cannot have written."""
    with suppress(OSError):
        if _is_file(path) and path.stat().st_size <= LARGEST_SAVE:
            return path.read_bytes()
    return None


def digest(content: bytes) -> str:
    """Recognises a file again, whichever line endings git has given it."""
    return blake2b(content.replace(b"\r\n", b"\n"), digest_size=16).hexdigest()


def file_digest(path: Path) -> str | None:
    """A file's digest. A notebook's is of its cells, so opening and running it changes nothing."""
    content = contents(path)
    if content is not None and path.suffix.lower() == ".ipynb":
        with suppress(PlayError):
            cells = read_notebook(path).cells
            return fingerprint([(cell.source, cell.get("attachments") or {}) for cell in cells])
    return None if content is None else digest(content)
