"""Running npm, pip and Node, and keeping what they make for the next build."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from platformdirs import user_cache_path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_names import zipped

Files = dict[str, bytes]
"""Contents by path."""

_UNUSED_SECONDS = 7 * 24 * 3600


def check_tools() -> None:
    """Refuse before any work is done if a tool is missing."""
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise PlayError(
                f"Building the site needs {program}, which is not installed. Install Node.js 20 or"
                " later, which includes npm, from https://nodejs.org. Playing needs neither."
            )
    if not find_spec("pip"):
        raise PlayError(
            "Building the site needs pip, which this Python lacks. Add it with: "
            f"{Path(sys.executable).name} -m ensurepip"
        )


def run(doing: str, program: str, *arguments: str | Path, folder: Path) -> None:
    """Run a tool in a folder. If it fails, the error ends with what it said."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        said = "\n".join(line[:300] for line in done.stderr.strip().splitlines()[-12:])
        raise PlayError(f"{doing} failed, so the site was not built. The tool said:\n{said}")


def digest(parts: Iterable[bytes]) -> str:
    """A short name for some content."""
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:16]


def digest_of(files: Mapping[str, bytes]) -> str:
    """A short name for some files and their paths."""
    return digest(part for name in sorted(files) for part in (name.encode(), files[name]))


def kept(name: str, inputs: str, make: Callable[[], Files]) -> Files:
    """What `make` returned for these inputs in an earlier build, or else what it returns now."""
    folder = user_cache_path("utopia-nb") / "site"
    path = folder / f"{name}-{digest([inputs.encode()])}.zip"
    with suppress(OSError):
        content = path.read_bytes()
        path.touch()
        return unzipped(content)
    files = make()
    with suppress(OSError, PlayError):  # Without a cache, the next build is only slower.
        put(path, stored(files))
        for other in folder.glob(f"{name}-*.zip"):
            if other.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                other.unlink()
    return files


def unzipped(content: bytes) -> Files:
    """The files in a zip archive."""
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def stored(files: Mapping[str, bytes]) -> bytes:
    """A zip archive with no compression."""
    return zipped(files, ZIP_STORED)
