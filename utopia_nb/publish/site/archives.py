"""The site's downloads, as `hosts/web/js/archives.js` reads them.

Each is gzipped here, since a plain server compresses nothing.
"""

import gzip
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from utopia_nb.core.shipped import shipped
from utopia_nb.installed import game_titles
from utopia_nb.publish.binder.wheel import kit_wheel, without_outputs
from utopia_nb.publish.site.compiling import compiled_kit, compiled_library
from utopia_nb.publish.site.downloads import PINNED, pyodide, used, wheels
from utopia_nb.publish.site.tools import Files, digest, kept, stored, unzipped


@dataclass(frozen=True)
class Archive:
    """One download."""

    name: str
    content: bytes
    modules: tuple[str, ...] = ()
    """It is unpacked when one of these is first imported. With none, it is needed at once."""


def archives(warm: str, report: Callable[[str], object]) -> Iterator[Archive]:
    """Python, the libraries and the kit. Each game but the first has an archive of its own.

    `warm` is as for `compiled_kit`.
    """
    report(f"Pyodide {PINNED['pyodide']}")
    runtime = pyodide()
    yield _archive("python", runtime["pyodide.asm.wasm"])
    stdlib = compiled_library("stdlib", used(unzipped(runtime["python_stdlib.zip"])))
    yield _archive("stdlib", stored(stdlib))
    report("The libraries")
    libraries: Files = {}
    for name, about in PINNED["archives"].items():
        files = compiled_library(name, wheels(name))
        libraries |= files
        yield _archive(name, _joined(files), *about.get("modules", ()))
    report("The kit")
    taught = {f"utopia_nb/notebooks/{name}": content for name, content in notebooks().items()}
    kit = compiled_kit(unzipped(kit_wheel()[1]) | taught, libraries, warm)
    for game in [each for each in game_titles() if f"utopia_nb/games/{each}/game.py" in kit][1:]:
        own = re.compile(rf"utopia_nb/(data/{game}/|games/{game}/(?!__pycache__)[^/]+/)")
        files = {path: kit.pop(path) for path in list(kit) if own.match(path)}
        # The folder for Binder holds a wheel of the whole kit.
        yield _archive(game, _joined(files), f"utopia_nb.games.{game}.rules", kit_wheel.__module__)
    yield _archive("kit", _joined(kit))


def notebooks() -> Files:
    """The start page, the lessons and the examples.

    They are picked by name, since somebody may be playing in the same folders.
    """
    lessons = (f"learn/{each.stem}.ipynb" for each in (shipped("data") / "lessons").glob("*.toml"))
    examples = (
        f"campaigns/{name}.{end}" for name in PINNED["examples"] for end in ("campaign", "ipynb")
    )
    paths = {name: shipped("notebooks") / name for name in ("start.ipynb", *lessons, *examples)}
    return {
        name: without_outputs(path) if path.suffix == ".ipynb" else path.read_bytes()
        for name, path in paths.items()
        if path.is_file()
    }


def _joined(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then their contents."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths])
    return b"".join([index.encode(), b"\n", *(files[path] for path in paths)])


def _archive(name: str, content: bytes, *modules: str) -> Archive:
    made = kept(f"gzip-{name}", digest([content]), lambda: {name: gzip.compress(content, mtime=0)})
    return Archive(name, made[name], modules)
