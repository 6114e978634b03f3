"""Filling a folder for GitHub, or bringing it up to date.

Everything in the folder is published. So what the campaign no longer shares is taken out, and an
old file that may hold any of the story is kept outside it.
"""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from utopia_nb.core.content.packs import SUFFIXES
from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.finding import saves_of
from utopia_nb.publish.files.folder import ExportFolder
from utopia_nb.publish.files.replacing import outside, replace, saves_naming
from utopia_nb.publish.files.written import Source, contents, digest, file_digest
from utopia_nb.publish.saves.copies import Copy

README = "README.md"
WORKFLOW = ".github/workflows/utopia-pages.yml"
README_START = b"<!-- Sharing again rewrites from here... -->\n"
README_END = b"<!-- ...to here. Write your own words above or below. -->\n"
_KITS_PART = re.compile(
    re.escape(README_START.strip()) + b".*?" + re.escape(README_END.strip()) + rb"\r?\n?"
    # Earlier versions left it unmarked.
    rb"|^# [^\n]*\s+\[!\[Open on Binder\].*?^and no erased prose\.\r?\n?",
    re.DOTALL | re.MULTILINE,
)
_ADDED_TO = (".gitattributes", ".gitignore")
_KEPT_BESIDE = ("binder/requirements.txt", "binder/runtime.txt", "binder/postBuild")
"""These hold nothing of the campaign, not even its name."""


class SharedFolder(ExportFolder):
    """A folder, and the campaign that is shared in it."""

    def __init__(self, folder: Path, session: Session, source: Source) -> None:
        super().__init__(folder, source)
        self.session, self.saves = session, saves_of(folder, source.campaign)
        """This campaign's earlier shares."""
        self._packs = self._shared_packs()

    def _write(self, name: str, content: bytes) -> None:
        if name == README:
            self._write_readme(content)
        elif name in _ADDED_TO:
            self._add_lines(name, content)
        elif _is_pack(name) and self._is_theirs(name, content, self._packs):
            self.reports.append(
                f"The folder's own {name} differs from this campaign's, and is the one"
                " that readers will play with. Delete it and share again to use yours."
            )
        else:
            super()._write(name, content)

    def _check(self, files: Mapping[str, bytes]) -> None:
        """Refuse a folder that is played in, whose saves would be published as they are."""
        own = self.session.save.path
        named = (self.folder / name for name in files if name.endswith(".campaign"))
        private = [save for save in (*self.saves, *named) if _is_private(save)]
        if private or own.is_relative_to(self.folder):
            raise PlayError(
                f"{self.folder.name} holds {[*private, own][0].name}, a save with its private"
                " entries, which pushing the folder would publish. Choose a new folder."
            )
        super()._check(files)

    def _shared_packs(self) -> dict[str, str]:
        """The packs' texts as this campaign last shared them."""
        packs: dict[str, str] = {}
        for save in self.saves:
            with suppress(PlayError):
                packs |= Copy.read(save).folded().packs
        return packs

    def _earlier(self) -> set[str]:
        """A notebook may have been renamed, and earlier versions kept no list."""
        entries = self.written.entries
        by_digest = {entries[name].digest: entries[name] for name in super()._earlier()}
        for path in self.folder.glob("*.ipynb"):
            if entry := by_digest.get(file_digest(path) or ""):
                entries[path.name] = entry
        return {*super()._earlier(), *self._unlisted()}

    def _unlisted(self) -> Iterator[str]:
        yield from (f"binder/{path.name}" for path in self.folder.glob("binder/utopia_nb-*.whl"))
        for save in self.saves:
            yield from (save.name, save.with_suffix(".ipynb").name)
        if self.saves:
            yield from filter(_is_pack, self.session.history.packs)

    def _may_go(self, name: str) -> bool:
        """Another campaign may use the same pack."""
        return super()._may_go(name) and not (_is_pack(name) and self._used_by_others(name))

    def _used_by_others(self, pack: str) -> bool:
        saves = saves_naming(self.folder / pack)
        return any(save.is_relative_to(self.folder) and save not in self.saves for save in saves)

    def _is_theirs(self, pack: str, content: bytes, shared: Mapping[str, str]) -> bool:
        """Whether a different pack of this name is there, which this campaign may not replace."""
        path = self.folder / pack
        if not os.path.lexists(path) or file_digest(path) == digest(content):
            return False
        as_shared = pack in shared and file_digest(path) == digest(shared[pack].encode())
        return not as_shared or self._used_by_others(pack)

    def _is_spare(self, name: str) -> bool:
        storyless = name.startswith("binder/") or name in ("start.ipynb", WORKFLOW)
        return bool(storyless and self.written.untouched(name)) or super()._is_spare(name)

    def _keeping_place(self, name: str) -> Path:
        return (self.folder / name).parent if name in _KEPT_BESIDE else outside(self.folder)

    def _write_readme(self, part: bytes) -> None:
        """Rewrite the kit's part, and leave the player's words around it."""
        path, entry = self.folder / README, self.written.entries.get(README)
        theirs = contents(path) or b""
        before, *after = _KITS_PART.split(theirs)
        whole = before + (b"\n" if before and not after else b"") + part + b"".join(after)
        known = (digest(part), entry and entry.digest)
        edited = any(digest(old) not in known for old in _KITS_PART.findall(theirs))
        self._put(path, whole, keep=edited)
        self.written.entries[README] = self.source.entry(digest(part))

    def _add_lines(self, name: str, content: bytes) -> None:
        theirs = contents(self.folder / name) or b""
        missing = [line for line in content.splitlines(True) if line.strip() not in theirs]
        gap = b"\n" if missing and theirs and not theirs.endswith(b"\n") else b""
        self._put(self.folder / name, theirs + gap + b"".join(missing), keep=False)

    def _put(self, path: Path, content: bytes, *, keep: bool) -> None:
        if keep or (os.path.lexists(path) and contents(path) is None):
            self.reports.append(replace(path, content, outside(self.folder)))
        else:
            put(path, content)


def _is_pack(name: str) -> bool:
    return Path(name).suffix.lower() in SUFFIXES and not name.lower().startswith("binder/")


def _is_private(save: Path) -> bool:
    with suppress(PlayError):
        return save.is_file() and not Copy.read(save).cleaned
    return False
