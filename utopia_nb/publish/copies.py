"""A save held in memory, and which of two copies holds more."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.history import History
from utopia_nb.core.packs import SUFFIXES, Shelf, used_packs
from utopia_nb.core.session import Session
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.save import Step, encode
from utopia_nb.core.storage.steps import verified
from utopia_nb.games import find_game


@dataclass
class Copy:
    """A save's header and steps, and the text of its packs by their paths."""

    header: Step
    steps: list[Step]
    packs: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Copy":
        """The steps of a save file."""
        header, *steps = verified(path)
        return cls(header, steps)

    @classmethod
    def parse(cls, content: bytes, name: str) -> "Copy":
        """The steps in a save file's content."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, name).write_bytes(content)
            return cls.read(Path(folder, name))

    @classmethod
    def of(cls, session: Session) -> "Copy":
        """An open campaign as it is now."""
        session.refresh()
        copy = cls.read(session.save.path)
        copy.packs = dict(session.shelf.texts)
        return copy

    @property
    def cleaned(self) -> int:
        """How many of its first steps have been through cleaning, and so may lack something."""
        count = self.header.get("cleaned")
        return count if isinstance(count, int) else 0

    @property
    def content(self) -> bytes:
        """The save file."""
        return b"".join(map(encode, [self.header, *self.steps]))

    def folded(self) -> History:
        """What the steps add up to. Its actions and facts are these very steps, not copies."""
        history = History(self.header)
        for step in self.steps:
            history.fold(step)
        return history

    def covers(self, other: "Copy") -> bool:
        """Whether nothing is lost by keeping this copy and not the other.

        It has all of the other's steps, and word for word those that were never cleaned.
        """
        shared = self.steps[: len(other.steps)]
        return (
            self.header.get("id") == other.header.get("id")
            and [step.get("id") for step in shared] == [step.get("id") for step in other.steps]
            and shared[other.cleaned :] == other.steps[other.cleaned :]
        )

    @contextmanager
    def opened(self, name: str) -> Iterator[Session]:
        """Open with its packs, in a folder of its own that is then thrown away."""
        with tempfile.TemporaryDirectory() as folder:
            save = Path(folder, name)
            save.write_bytes(self.content)
            session = Session(save, find_game)
            for pack in self.packs.keys() & used_packs(session.history.state):
                if path := pack_path(session.shelf, pack):
                    put(path, self.packs[pack].encode())
            session.refresh()
            yield session


def pack_path(shelf: Shelf, pack: str) -> Path | None:
    """Where a pack may be written: in the folder, under a pack's ending, and not hidden."""
    try:
        path = shelf.locate(pack)
    except PlayError:
        return None
    hidden = any(part.startswith(".") for part in path.relative_to(shelf.folder.resolve()).parts)
    return path if path.suffix.lower() in SUFFIXES and not hidden else None
