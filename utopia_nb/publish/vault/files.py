"""The files of a vault that is being brought in. Nothing outside it is read."""

import os
import posixpath
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from utopia_nb.core.errors import PlayError, shorten

NOTE_ENDINGS = (".md", ".markdown", ".txt")
MOST_FILES, LARGEST_FILE, LARGEST_VAULT = 10_000, 30_000_000, 500_000_000


def check_size(files: int, size: int) -> None:
    """Refuse a vault with too many files or bytes."""
    if files > MOST_FILES or size > LARGEST_VAULT:
        raise PlayError("A vault may have up to 10,000 files and 500 MB. Bring in part at a time.")


class VaultFiles:
    """Files by their paths in the vault. Hidden ones, such as Obsidian's settings, are left out."""

    def __init__(self, names: Iterable[str], read: Callable[[str], bytes]) -> None:
        listed = list(islice(filter(_is_plain, names), MOST_FILES + 1))
        check_size(len(listed), 0)
        self.names = sorted(map(PurePosixPath, listed))
        self._read, self.bytes_read = read, 0

    def read(self, path: PurePosixPath) -> bytes:
        """A file's content. The `PlayError` says why not."""
        try:
            if not _is_plain(name := posixpath.normpath(path)):
                raise PlayError("It is outside the vault, or hidden.")
            check_size(0, self.bytes_read)
            content = self._read(name)
        except (KeyError, FileNotFoundError):
            raise PlayError("It is not in the vault.") from None
        except (OSError, EOFError, RuntimeError, ValueError, BadZipFile, zlib.error) as error:
            raise PlayError(
                f"It cannot be read: {getattr(error, 'strerror', '') or 'it is damaged'}."
            ) from None
        self.bytes_read += len(content)
        if len(content) > LARGEST_FILE:
            raise PlayError("It is larger than the 30 MB that a file may be.")
        return content


def _is_plain(name: str) -> bool:
    return all(part and part[0] != "." and part != "__MACOSX" for part in name.split("/"))


def on_disk(path: Path) -> VaultFiles:
    """A folder, a zip archive, or one note with the pictures that it shows from beside it."""
    if not path.is_dir() and not path.is_file():
        raise PlayError(f"There is no file or folder {shorten(path.name)} to bring in.")
    root = (path if path.is_dir() else path.parent).resolve()

    def read(name: str, most: int = LARGEST_FILE) -> bytes:
        file = (root / name).resolve()
        if not file.is_relative_to(root):
            raise PlayError("It is a link to something outside the vault.")
        if file.exists() and not file.is_file():
            raise PlayError("It is not a file.")
        with file.open("rb") as opened:
            return opened.read(most + 1)

    if path.is_file() and path.suffix.lower() == ".zip":
        return unzipped(read(path.name, LARGEST_VAULT))
    return VaultFiles(_walk(root) if path.is_dir() else [path.name], read)


def _walk(root: Path) -> Iterator[str]:
    """A link to a folder is listed like a file, and not entered."""
    for folder, folders, files in os.walk(root):
        folders[:] = filter(_is_plain, folders)
        links = (name for name in folders if Path(folder, name).is_symlink())
        yield from (Path(folder, name).relative_to(root).as_posix() for name in (*files, *links))


def unzipped(content: bytes) -> VaultFiles:
    """A zip archive. It is never unpacked on the disk."""
    check_size(0, len(content))
    try:
        archive = ZipFile(BytesIO(content))
    except (BadZipFile, ValueError, NotImplementedError):
        raise PlayError("That is not a zip archive, or it is damaged.") from None

    def read(name: str) -> bytes:
        with archive.open(name) as opened:
            return opened.read(LARGEST_FILE + 1)

    return _from_its_root(archive.namelist(), read)


def in_memory(files: Mapping[str, bytes]) -> VaultFiles:
    """What a browser has sent: some files, or one zip archive."""
    if len(files) == 1 and (name := next(iter(files))).lower().endswith(".zip"):
        return unzipped(files[name])
    return _from_its_root(files, files.__getitem__)


def _from_its_root(names: Iterable[str], read: Callable[[str], bytes]) -> VaultFiles:
    """The paths in an archive or an upload may all begin with the vault's own folder."""
    plain = list(filter(_is_plain, names))
    tops = {"".join(name.partition("/")[:2]) for name in plain}
    root = tops.pop() if len(tops) == 1 and "/" in plain[0] else ""
    return VaultFiles((name.removeprefix(root) for name in plain), lambda name: read(root + name))
