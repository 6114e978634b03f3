"""The part of the build that runs inside Pyodide. See `compiling.py`."""

import importlib
import os
import py_compile
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH


def main(job: str) -> None:
    """Compile the files in /in.zip, which are a "library" or the "kit", into /out.zip."""
    folder = Path(sysconfig.get_path("purelib"))
    with ZipFile("/in.zip") as archive:
        archive.extractall(folder)
    os.chdir(folder)
    with ZipFile("/out.zip", "w") as archive:
        for path in _library() if job == "library" else _kit():
            archive.writestr(path.as_posix(), path.read_bytes())


def _library() -> Iterator[Path]:
    """It goes without docstrings, which are a third of its size."""
    for module in sorted(Path().rglob("*.py")):
        py_compile.compile(str(module), f"{module}c", None, True, 2, _UNCHECKED)
        yield module.with_suffix(".pyc")


def _kit() -> Iterator[Path]:
    kit = Path("utopia_nb")
    for module in kit.rglob("*.py"):
        py_compile.compile(str(module), doraise=True, invalidation_mode=_UNCHECKED)
        os.utime(module, (0, 0))  # As the site unpacks it. Compiled templates go by its time.
    importlib.invalidate_caches()
    kit = kit.resolve()
    os.chdir("/")  # No game is looked for in the working folder.
    from utopia_nb.installed import find_game, game_titles
    from utopia_nb.story.templating import environment
    from utopia_nb.widgets.parts import parts_of

    for game in game_titles():
        parts_of(find_game(game))  # This adds any filters that its templates use.
    importlib.import_module("utopia_nb.widgets.view")
    for template in kit.rglob("*.html"):
        environment.get_template(template.relative_to(kit).as_posix().removeprefix("games/"))
    os.chdir(kit.parent)
    yield from sorted(Path(kit.name).rglob("__pycache__/*"))
