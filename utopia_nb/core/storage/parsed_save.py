"""A whole save as a list of steps, and which of two copies holds more."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Step
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.reader import Reader
from utopia_nb.core.storage.save import encode
from utopia_nb.core.storage.steps import verify


@dataclass
class ParsedSave:
    """A save's header and steps, in today's format whichever it was written in."""

    header: Step
    steps: list[Step]

    @classmethod
    def read(cls, path: Path) -> Self:
        """The steps of a save file."""
        return cls.parse(FileStore(path).read(), path.name)

    @classmethod
    def parse(cls, content: bytes, name: str) -> Self:
        """The steps in a save's content. Each is checked more strictly than opening does."""
        reader, steps = Reader(Path(name)), []
        for step in reader.read(content):
            try:
                verify(step)
            except ValueError:
                raise reader.damaged() from None
            steps.append(step)
        return cls(steps[0], steps[1:])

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

    def covers(self, other: "ParsedSave") -> bool:
        """Whether nothing is lost by keeping this copy and not the other.

        It has all of the other's steps, and word for word those that were never cleaned.
        """
        shared = self.steps[: len(other.steps)]
        return (
            self.header.get("id") == other.header.get("id")
            and [step.get("id") for step in shared] == [step.get("id") for step in other.steps]
            and shared[other.cleaned :] == other.steps[other.cleaned :]
        )
