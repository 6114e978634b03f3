"""The widgets' JavaScript and CSS, each joined into the one text that anywidget takes."""

import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

from utopia_nb.installed import game_folders

_HERE = Path(__file__).parent
_PICTURES = _HERE.parent / "story" / "pictures"
LOADER = _HERE / "js" / "loader.js"
_IMPORT = re.compile(r'^import [^;]*? from "\./([\w-]+\.js)";\n', re.MULTILINE)


@cache
def script(without: frozenset[str] = frozenset()) -> str:
    """Every module but the loader, after those it imports. In a blob, imports would fail.

    The modules end up in one scope, so their top-level names must differ. A host may go `without`
    some, by their file names.
    """
    paths = sorted(set(_HERE.glob("js/*.js")) - {LOADER})
    texts = {path.name: path.read_text("utf-8") for path in paths if path.name not in without}
    order = TopologicalSorter({name: _IMPORT.findall(text) for name, text in texts.items()})
    return "".join(_IMPORT.sub("", texts[name]) for name in order.static_order())


@cache
def style() -> str:
    """Every stylesheet, the base first."""
    paths = sorted(
        (path for folder in (_HERE, _PICTURES, *game_folders()) for path in folder.rglob("*.css")),
        key=lambda path: (path.stem != "base", path.name),
    )
    return "".join(path.read_text("utf-8") for path in paths)
