"""The part of the build that runs inside Pyodide. See `compiling.py`."""

import importlib
import os
import pkgutil
import py_compile
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def main(job: str) -> None:
    """Compile /in.zip into /out.zip. The job is "library", or the function that warms the kit."""
    folder = Path(sysconfig.get_path("purelib"))
    with ZipFile("/in.zip") as archive:
        archive.extractall(folder)
    os.chdir(folder)
    with ZipFile("/out.zip", "w") as archive:
        for path in _library() if job == "library" else _kit(folder, job):
            archive.writestr(path.as_posix(), path.read_bytes())


def _library() -> Iterator[Path]:
    """It goes without docstrings, which are a third of its size."""
    for module in sorted(Path().rglob("*.py")):
        py_compile.compile(str(module), f"{module}c", None, True, 2, _UNCHECKED)
        yield module.with_suffix(".pyc")


def _kit(folder: Path, warm: str) -> Iterator[Path]:
    kit = Path("utopia_nb")
    for module in kit.rglob("*.py"):
        py_compile.compile(str(module), doraise=True, invalidation_mode=_UNCHECKED)
        os.utime(module, (0, 0))  # As the site unpacks it. Compiled templates go by its time.
    importlib.invalidate_caches()
    os.chdir("/")  # No game is looked for in the working folder.
    pkgutil.resolve_name(warm)()
    os.chdir(folder)
    yield from sorted(kit.rglob("__pycache__/*"))
