"""What the player wrote in the notebook itself, around the chapters' cells."""

import html
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.game import CHAPTER_METHODS
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.publish.notebook.cells import CHAPTER, HOW_TO_WAKE, OPENING
from utopia_nb.publish.notebook.pictures import attach_files, inlined, strip_attachments
from utopia_nb.publish.sharing.local_paths import Scrub

KIT_TAG = "utopia-nb"
"""Tags a cell that an export added, and that the next export leaves out."""
PRIVATE_TAG = "private"

_CHAPTER = re.compile(rf"\.(?:{'|'.join(CHAPTER_METHODS)})\(\s*(\d{{1,7}})\s*\)")
_KIT_CELL = re.compile(f"{OPENING.pattern}|{CHAPTER.pattern}")
_TITLE = re.compile(r"# +(.+)\n*")


@dataclass
class OwnCells:
    """A title, and the cells that follow each chapter; those before the first are under 0."""

    title: str
    cells: defaultdict[int, list[nbformat.NotebookNode]] = field(
        default_factory=lambda: defaultdict(list)
    )

    def texts(self, chapter: int) -> list[str]:
        """The Markdown that follows a chapter, with its pictures inside."""
        return [inlined(cell) for cell in self.cells[chapter] if cell.cell_type == "markdown"]


def read_notebook(path: Path, content: bytes | None = None) -> nbformat.NotebookNode:
    """A notebook whose cells all have a type and a source. With `content`, `path` only names it."""
    try:
        if (path.stat().st_size if content is None else len(content)) > LARGEST_SAVE:
            raise PlayError(f"{path.name} is larger than the 500 MB a notebook may be.")
        text = (path.read_bytes() if content is None else content).decode()
        notebook: nbformat.NotebookNode = nbformat.reads(text, as_version=4)
        if not all(cell.cell_type and isinstance(cell.source, str) for cell in notebook.cells):
            raise TypeError
    except OSError as error:
        raise PlayError(f"The notebook {path.name} cannot be read: {error.strerror}.") from None
    except (
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
        nbformat.ValidationError,
    ):
        raise PlayError(
            f"{path.name} is not a notebook. Name the campaign's .ipynb file."
        ) from None
    return notebook


def own_cells_of(notebook: Path | None, title: str, scrub: Scrub | None) -> OwnCells:
    """With `scrub`, only the public Markdown cells; without, all of the player's own cells."""
    own_cells, chapter = OwnCells(title), 0
    cells = read_notebook(notebook).cells if notebook else []
    own = [c for c in cells if c.cell_type == "code" and not _KIT_CELL.fullmatch(c.source.strip())]
    # Code that opens a campaign itself could play into another save where the copy is restored.
    runnable = not any("Campaign." in cell.source for cell in own)
    for index, cell in enumerate(cells):
        tags = tags_of(cell.get("metadata", {}))
        if cell.cell_type == "code":
            chapter = chapter_after(cell.source, chapter)
        if fold(KIT_TAG) in tags or (
            scrub and (PRIVATE_TAG in tags or cell.cell_type != "markdown")
        ):
            continue
        source = scrub(cell.source) if scrub else cell.source
        if cell.cell_type == "markdown":
            source = source.replace(HOW_TO_WAKE, "")
            if index == 0 and PRIVATE_TAG not in tags and (heading := _TITLE.match(source)):
                own_cells.title, source = html.unescape(heading[1]).strip(), source[heading.end() :]
            kept = _with_pictures(source.rstrip(), cell, notebook, shared=bool(scrub))
        elif _KIT_CELL.fullmatch(source.strip()):
            continue
        elif runnable and cell.cell_type == "code":
            kept = new_code_cell(source)
        else:
            kept = new_raw_cell(source)
        if PRIVATE_TAG in tags:
            kept.metadata.tags = [PRIVATE_TAG]
        if source.strip():
            own_cells.cells[chapter].append(kept)
    return own_cells


def _with_pictures(
    source: str, cell: nbformat.NotebookNode, notebook: Path | None, *, shared: bool
) -> nbformat.NotebookNode:
    """A Markdown cell that carries the pictures which `cell` shows."""
    kept: nbformat.NotebookNode = new_markdown_cell(source)
    if images := _attachments(cell):
        kept.attachments = images
    if notebook:
        attach_files(kept, notebook.parent)
    if shared:
        strip_attachments(kept)
    return kept


def tags_of(metadata: Mapping[str, object]) -> set[str]:
    """A cell's tags, folded."""
    tags = metadata.get("tags", [])
    return {fold(str(tag)) for tag in (tags if isinstance(tags, list) else [tags])}


def chapter_after(source: str, chapter: int) -> int:
    """A chapter's own cell says where the notebook stands. Other code may only be looking back."""
    named = [number for number in map(int, _CHAPTER.findall(source)) if number <= LAST_CHAPTER]
    return named[0] if named and _KIT_CELL.fullmatch(source.strip()) else max([chapter, *named])


def _attachments(cell: nbformat.NotebookNode) -> dict[str, object]:
    """The pasted images that a cell still shows."""
    pasted = cell.get("attachments", {})
    return {name: image for name, image in pasted.items() if f"attachment:{name}" in cell.source}
