"""A vault that has been read: its notes, where they go, and how they find one another."""

import posixpath
import unicodedata
from base64 import b64decode
from collections import defaultdict
from dataclasses import dataclass
from pathlib import PurePosixPath

from utopia_nb.core.content.packs import text_of
from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.state.links import Target
from utopia_nb.publish.vault.destinations import Destination, Sorter
from utopia_nb.publish.vault.files import NOTE_ENDINGS, VaultFiles
from utopia_nb.publish.vault.notes import read_note
from utopia_nb.story.pictures.scaling import PICTURE_SIDE, Scaled, scaled

MOST_TEXT = 30_000_000


class VaultContents:
    """`remarks` say what was not understood, by the path of the file that it is in."""

    def __init__(self, session: Session, files: VaultFiles) -> None:
        self.files, self.sorter = files, Sorter(session)
        self.destinations: list[Destination] = []
        self.remarks: defaultdict[PurePosixPath, dict[str, None]] = defaultdict(dict)
        self.targets: dict[PurePosixPath, Target] = {}
        self.claimed: set[str] = set()
        """The ids of the chapters' titles and plans that a note has given."""
        self.aliases: dict[str, Target] = {}
        self.images: dict[tuple[PurePosixPath, int], Scaled] = {}
        self.named: defaultdict[str, list[PurePosixPath]] = defaultdict(list)
        """The files that a link may mean, by each ending of their paths, the shortest first."""
        for path in sorted(files.names, key=lambda each: len(each.parts)):
            for start in range(len(path.parts)):
                self.named[_key("/".join(path.parts[start:]))].append(path)
        self.others = {p: None for p in files.names if p.suffix.lower() not in NOTE_ENDINGS}
        """The files that are not notes, until a note turns out to show them."""
        for path in files.names:
            if path not in self.others:
                self._add(path)
        if not self.destinations:
            why = "".join(f" {path}: {next(iter(said))}" for path, said in self.remarks.items())
            raise PlayError(f"There is no Markdown note to bring in, such as notes.md.{why[:500]}")

    def _add(self, path: PurePosixPath) -> None:
        try:
            if "\0" in (text := text_of(self.files.read(path))):
                raise PlayError("It is not text.")
        except PlayError as error:
            self.remarks[path][f"It is left out. {error}"] = None
            return
        if self.files.bytes_read > MOST_TEXT:
            raise PlayError("A vault may have up to 30 MB of notes. Bring in one folder at a time.")
        note = read_note(path, text)
        parts = list(self.sorter.sorted(note))
        self.destinations += parts
        self.targets[path] = parts[0].target
        for alias in note.values("aliases", "alias"):
            self.aliases.setdefault(_key(alias), parts[0].target)


@dataclass
class Around:
    """The vault as one note sees it. A link means the file nearest to that note."""

    vault: VaultContents
    path: PurePosixPath
    side: int = PICTURE_SIDE

    def _find(self, name: str) -> PurePosixPath | None:
        beside = posixpath.normpath(self.path.parent / name)
        for each in (beside, name.lstrip("/")):
            if found := self.vault.named.get(_key(each)):
                return found[0]
        return None

    def target(self, name: str) -> Target | None:
        """What the note of this name or path becomes."""
        path = self._find(name) if name else self.path
        return self.vault.targets.get(path) if path else self.vault.aliases.get(_key(name))

    def image(self, address: str) -> Scaled:
        """A picture of the vault's. The `PlayError` says why not."""
        if address.startswith("data:"):
            try:
                return scaled(b64decode(address.partition(",")[2]), self.side)
            except ValueError:
                raise PlayError("It is damaged.") from None
        if "://" in address:
            raise PlayError("The kit fetches nothing from the network.")
        path, vault = self._find(address) or self.path.parent / address, self.vault
        vault.others.pop(path, None)
        if (path, self.side) not in vault.images:
            vault.images[path, self.side] = scaled(vault.files.read(path), self.side)
        return vault.images[path, self.side]

    def remark(self, text: str) -> None:
        """Tell the player of something that was not understood."""
        self.vault.remarks[self.path][text] = None


def _key(name: str) -> str:
    """Links ignore case, Unicode form and a note's ending."""
    return unicodedata.normalize("NFC", name).casefold().removesuffix(".md")
