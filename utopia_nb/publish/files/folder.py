"""Bringing a folder of exported files up to date, without losing a file that was edited."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.save import unwritable
from utopia_nb.publish.files.replacing import outside, replace
from utopia_nb.publish.files.written import Source, Written, contents


class ExportFolder:
    """What the campaign no longer shares is taken out. An old file that matters is kept outside."""

    def __init__(self, folder: Path, source: Source) -> None:
        self.folder, self.source, self.written = folder, source, Written(folder)
        self.reports: list[str] = []

    def fill(self, files: Mapping[str, bytes]) -> str:
        """Write these files, by their paths, and say what became of those that were there."""
        self._check(files)
        try:
            for name in sorted(self._earlier() - files.keys()):
                if self._may_go(name):
                    self._clear(name, None)
            for name, content in files.items():
                self._write(name, content)
        except OSError as error:
            raise unwritable(self.folder, error) from None
        finally:
            self.written.save()
        return "\n".join(self.reports)

    def _check(self, files: Mapping[str, bytes]) -> None:
        if self.folder.is_file():
            raise PlayError(f"{self.folder.name} is a file. Choose another name for the folder.")
        for name in files:
            if (self.folder / name).is_dir() or not self._is_inside(name):
                raise PlayError(
                    f"{name} cannot be written in {self.folder.name}: a folder or a link is in the"
                    " way. Move it, or choose a new folder."
                )

    def _is_inside(self, name: str) -> bool:
        with suppress(OSError, RuntimeError, ValueError):
            return (self.folder / name).parent.resolve().is_relative_to(self.folder.resolve())
        return False

    def _earlier(self) -> set[str]:
        """What an earlier export of this campaign wrote here."""
        ours = self.source.kind, self.source.campaign
        return {name for name, e in self.written.entries.items() if (e.kind, e.campaign) == ours}

    def _may_go(self, name: str) -> bool:
        """The list may be a stranger's."""
        hidden = any(part.startswith(".") for part in Path(name).parts)
        return not hidden and self._is_inside(name) and contents(self.folder / name) is not None

    def _write(self, name: str, content: bytes) -> None:
        self._clear(name, content)
        self.written.add(name, self.source)

    def _clear(self, name: str, content: bytes | None) -> None:
        """Replace a file, or with None remove it. It is kept unless that loses nothing."""
        path = self.folder / name
        is_same = content is not None and contents(path) == content
        if os.path.lexists(path) and not (is_same or self._is_spare(name)):
            self.reports.append(replace(path, content, self._keeping_place(name)))
        elif content is None:
            path.unlink()
        elif not is_same:
            put(path, content)

    def _is_spare(self, name: str) -> bool:
        entry = self.written.untouched(name)
        return bool(entry and self.source.supersedes(entry))

    def _keeping_place(self, name: str) -> Path:
        return outside(self.folder)
