"""Writing a site into its folder. Only files that an earlier build wrote are ever replaced."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.core.storage.save import unwritable
from utopia_nb.publish.files.written import digest, file_digest

LIST = ".utopia-site.json"
"""The digests of what was written, by path. A build that was cut short leaves two for a file."""
_DIGESTS = TypeAdapter(dict[str, list[str]])


class SiteFiles:
    """A folder that is new, has only hidden files such as `.git`, or holds an earlier build."""

    def __init__(self, folder: Path) -> None:
        check_name(folder)
        self.folder, self._written = folder, dict[str, list[str]]()
        if os.path.lexists(folder) and not folder.is_dir():
            raise PlayError(f"{folder.name} is a file. Name a new folder for the site.")
        try:
            self._written = _DIGESTS.validate_json((folder / LIST).read_bytes())
        except (OSError, ValidationError):
            if theirs := next(folder.glob("[!.]*"), None):
                raise PlayError(
                    f"{folder.resolve().name} holds {theirs.name}, and is not a site that the kit"
                    " built, so nothing was written. Name a new folder."
                ) from None

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write these files in order, and remove those of the last build that they outdate."""
        digests = {name: [digest(content)] for name, content in files.items()}
        stale = [name for name in files if file_digest(self.folder / name) not in digests[name]]
        for name in stale:
            if not self._is_inside(name) or (
                os.path.lexists(self.folder / name) and not self._is_ours(name)
            ):
                raise PlayError(
                    f"{name} in {self.folder.resolve().name} is not as the kit left it, so nothing"
                    " was written. Move it away, or name a new folder."
                )
        outdated = [name for name in self._written if name not in files and self._is_ours(name)]
        both = {name: self._written.get(name, []) + each for name, each in digests.items()}
        put(self.folder / LIST, _DIGESTS.dump_json(self._written | both))
        for name in stale:
            put(self.folder / name, files[name])
        for path in (self.folder / name for name in outdated):
            try:
                path.unlink()
            except OSError as error:
                raise unwritable(path, error) from None
            with suppress(OSError):
                path.parent.rmdir()
        put(self.folder / LIST, _DIGESTS.dump_json(digests, indent=1))

    def _is_ours(self, name: str) -> bool:
        written = self._written.get(name, ())
        return self._is_inside(name) and file_digest(self.folder / name) in written

    def _is_inside(self, name: str) -> bool:
        with suppress(OSError, RuntimeError, ValueError):
            return (self.folder / name).resolve().is_relative_to(self.folder.resolve())
        return False
