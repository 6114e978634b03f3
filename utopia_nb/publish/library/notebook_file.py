"""What a notebook's file says about the campaign that it shows. Nothing in it is run."""

import html
import re
import zlib
from base64 import b64decode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel, BeforeValidator, ValidationError

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.finding import LONGEST_HEADER, header_id
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.publish.notebook.cells import CHAPTER, HOW_TO_WAKE, OPENING, literal_text

NAMES_A_SAVE = re.compile(
    r"""(?P<call>Campaign\.(?:open|start|restore)\(\s*)"""
    r"""(?P<save>"(?:[^"\\\n]|\\.){1,1000}"|'(?:[^'\\\n]|\\.){1,1000}')"""
    r"""(?:, id="(?P<id>[\w-]+)")?"""
)
"""The start of any call that opens a save by name, in the kit's cells or the player's own."""
HEADING = re.compile(r"# +(.+)")

Stamp = tuple[int, int]
_Text = Annotated[
    str, BeforeValidator(lambda text: "".join(map(str, text)) if isinstance(text, list) else text)
]


class _Cell(BaseModel, defer_build=True):
    id: str = ""
    cell_type: str
    source: _Text
    execution_count: int | None = None
    metadata: dict[str, Any] = {}


class _Notebook(BaseModel, defer_build=True):
    cells: list[_Cell]


@dataclass(frozen=True)
class NotebookFile:
    """One notebook, as it was last saved."""

    path: Path
    title: str = ""
    """The heading of its first cell."""
    introduction: str = ""
    """The paragraph after that, as Markdown."""
    save: str = ""
    """The file name that it opens."""
    campaign: str = ""
    """The id that it states. Notebooks of the first release state none."""
    cell: str = ""
    """The id of its opening cell, if that has the kit's shape."""
    opening: str = ""
    """That cell's source, unless it carries a save."""
    exported: bool = False
    """It carries a copy of its save."""
    has_run: bool = False
    unit: str = ""
    """What its chapters' cells call them, if it has any."""
    own_cells: int = 0
    """How many cells the kit did not write."""


def stamp(path: Path) -> Stamp:
    """Changes whenever the file does."""
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size


def notebooks_in(folder: Path) -> list[NotebookFile]:
    """The notebooks in a folder that can be read, by name."""
    paths = sorted(path for path in folder.glob("*.ipynb") if not path.name.startswith("."))
    return [each for each in map(notebook_file, paths) if each]


def notebook_file(path: Path) -> NotebookFile | None:
    """None if it is not a notebook."""
    return _read(path, stamp(path))


def cells_in(path: Path) -> list[_Cell] | None:
    """A notebook's cells without their outputs, or None if it is not a notebook."""
    if stamp(path)[1] > LARGEST_SAVE or not path.is_file():
        return None
    try:
        return _Notebook.model_validate_json(path.read_bytes()).cells
    except (OSError, ValidationError):
        return None


@lru_cache(maxsize=4096)
def _read(path: Path, _stamped: Stamp) -> NotebookFile | None:
    if (cells := cells_in(path)) is None:
        return None
    code = [cell for cell in cells if cell.cell_type == "code"]
    title, rest = title_of(cells)
    chapters = [found for cell in code if (found := CHAPTER.fullmatch(cell.source.strip()))]
    kit_cells = len(chapters) + 1 + bool(title and not rest)
    return NotebookFile(
        path,
        title=title,
        introduction=rest.partition("\n\n")[0],
        unit=chapters[0]["unit"] if chapters else "",
        own_cells=max(0, sum(bool(cell.source.strip()) for cell in cells) - kit_cells),
        **_opening(code, path),
    )


def title_of(cells: Sequence[Any]) -> tuple[str, str]:
    """The heading of a notebook's first cell, and the player's words after it."""
    first = cells[0].source if cells and cells[0].cell_type == "markdown" else ""
    heading = HEADING.match(first)
    rest = first[heading.end() if heading else 0 :].replace(HOW_TO_WAKE, "").strip()
    return html.unescape(heading[1]).strip() if heading else "", rest


def _opening(code: list[_Cell], path: Path) -> dict[str, Any]:
    """What the kit's opening cell says, or else the first call of the player's own."""
    for cell in code:
        if found := OPENING.fullmatch(cell.source.strip()):
            carried = found["carried"]
            return {
                "save": literal_text(found["save"]),
                "campaign": (_carried_id(path) if carried else found["id"]) or "",
                "cell": cell.id,
                "opening": "" if carried else found[0],
                "exported": bool(carried),
                "has_run": cell.execution_count is not None,
            }
    for cell in code:
        if found := NAMES_A_SAVE.search(cell.source):
            return {"save": literal_text(found["save"]), "campaign": found["id"] or ""}
    return {}


def carried_in(path: Path, content: bytes | None = None) -> str:
    """The packed save of an exported notebook, or "" if it has none."""
    from utopia_nb.publish.notebook.own_cells import read_notebook  # Slow to import.
    from utopia_nb.publish.notebook.save_cell import save_in_cells

    cells = read_notebook(path, content).cells
    for cell in cells:
        found = cell.cell_type == "code" and OPENING.fullmatch(cell.source.strip())
        if found and found["carried"]:
            return save_in_cells(cells, found["carried"]) or ""
    return ""


def _carried_id(path: Path) -> str | None:
    """Only the header is unpacked, since a folder may hold many long backups."""
    try:
        with ZipFile(BytesIO(b64decode(carried_in(path)))) as archive:
            save = archive.getinfo("save.campaign")
            if save.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
                return None
            with archive.open(save) as file:
                return header_id(file.readline(LONGEST_HEADER))
    except (BadZipFile, EOFError, KeyError, PlayError, RuntimeError, ValueError, zlib.error):
        return None
