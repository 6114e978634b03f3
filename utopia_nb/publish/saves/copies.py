"""A save held in memory, with its packs."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from utopia_nb.core.content.packs import SUFFIXES, PackFolder
from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.storage.parsed_save import ParsedSave
from utopia_nb.core.storage.store import MemoryStore
from utopia_nb.installed import find_game


@dataclass
class Copy(ParsedSave):
    """A save's header and steps, and the text of its packs by their paths."""

    packs: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, session: Session) -> "Copy":
        """An open campaign as it is now."""
        with session.lock:
            session.refresh()
            content, packs = session.save.content, dict(session.pack_folder.texts)
        copy = cls.parse(content, session.save.path.name)
        copy.packs = packs
        return copy

    def session(self, name: str) -> Session:
        """Open it with its packs, in memory. What is played there goes into no file."""
        return Session(MemoryStore(self.content, Path(name)), find_game, packs=self.packs)


def pack_path(pack_folder: PackFolder, pack: str) -> Path | None:
    """Where a pack may be written: in the folder, under a pack's ending, and not hidden."""
    try:
        path = pack_folder.locate(pack)
    except PlayError:
        return None
    inside = Path(os.path.relpath(path, pack_folder.folder.resolve()))
    hidden = any(part.startswith(".") for part in inside.parts)
    return path if path.suffix.lower() in SUFFIXES and not hidden else None
