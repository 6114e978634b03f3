"""Changing a campaign's notebook, and making one from another's cells."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from utopia_nb.core.names import fold
from utopia_nb.core.session import Session
from utopia_nb.core.storage.disk import put
from utopia_nb.publish.library.notebook_file import HEADING, NAMES_A_SAVE, NotebookFile
from utopia_nb.publish.notebook.cells import (
    CHAPTER,
    OPENING,
    chapter_source,
    create_notebook,
    is_trusted,
    literal_text,
    notebook_bytes,
    notebook_of,
    opening_arguments,
    opening_source,
    plain_markdown,
    title_cell,
    trust,
)
from utopia_nb.publish.notebook.own_cells import KIT_TAG, PRIVATE_TAG, read_notebook

Cells = list[NotebookNode]


@contextmanager
def editing(path: Path) -> Iterator[Cells]:
    """Change a notebook's cells on the disk. It stays exactly as trusted as it was."""
    notebook = read_notebook(path)
    trusted, before = is_trusted(notebook), notebook_bytes(notebook)
    yield notebook.cells
    if notebook.nbformat_minor < 5:  # Cells had no ids then.
        for cell in notebook.cells:
            cell.pop("id", None)
    if (after := notebook_bytes(notebook)) != before:
        put(path, after)
        if trusted:
            trust(notebook)


def set_title(cells: Cells, title: str) -> None:
    """Replace the first cell's heading, or add one."""
    if cells and cells[0].cell_type == "markdown" and (heading := HEADING.match(cells[0].source)):
        cells[0].source = f"# {plain_markdown(title)}{cells[0].source[heading.end() :]}"
    else:
        cells.insert(0, title_cell(title))


def set_save(cells: Cells, old_name: str, new_name: str, campaign: str) -> None:
    """Have every call that opens the save by its old name open it by its new one."""

    def renamed(call: re.Match[str]) -> str:
        if literal_text(call["save"]) != old_name:
            return call[0]
        return call["call"] + opening_arguments(new_name, campaign if call["id"] else "")

    for cell in cells:
        if cell.cell_type == "code":
            found = OPENING.fullmatch(cell.source.strip())
            if found and not found["carried"] and literal_text(found["save"]) == old_name:
                cell.source = opening_source(new_name, campaign)
            else:
                cell.source = NAMES_A_SAVE.sub(renamed, cell.source)


def add_missing_chapters(cells: Cells, method: str, wanted: range) -> None:
    """Put each before the next one that is there. `labextension/missing_weeks.js` does the same."""
    shown = re.compile(rf"^game\.{method}\(([0-9]{{1,7}})\)\s*$", re.MULTILINE)
    numbers = [
        [int(number) for number in shown.findall(cell.source)] if cell.cell_type == "code" else []
        for cell in cells
    ]
    missing = sorted(set(wanted).difference(*numbers), reverse=True)
    completed = []
    for cell, here in zip([*cells, None], [*numbers, [wanted.stop]], strict=True):
        while here and missing and missing[-1] < here[0]:
            completed.append(new_code_cell(chapter_source(method, missing.pop())))
        completed += [cell] if cell else []
    cells[:] = completed


def copied_cells(cells: Cells, *, until: int | None = None, keep_code: bool) -> Cells:
    """New cells with the same words and no outputs, as far as the cell of chapter `until`.

    Without `keep_code`, code that is not the kit's becomes text, which nothing runs.
    """
    copies = []
    for cell in cells:
        tags = _tags(cell)
        source = cell.source.strip() if cell.cell_type == "code" else ""
        chapter = CHAPTER.fullmatch(source)
        if chapter and until and int(chapter["number"]) >= until:
            break
        if fold(KIT_TAG) in tags or OPENING.fullmatch(source):
            continue
        if cell.cell_type == "markdown":
            copy = new_markdown_cell(cell.source)
            if cell.get("attachments"):
                copy.attachments = cell.attachments
        elif chapter and chapter[0].isascii():
            copy = new_code_cell(chapter[0])
        elif keep_code and cell.cell_type == "code":
            copy = new_code_cell(cell.source)
        else:
            # Voila and nbconvert would put a raw cell of no type into their page as HTML.
            copy = new_raw_cell(cell.source, metadata={"raw_mimetype": "text/plain"})
        if PRIVATE_TAG in tags:
            copy.metadata.tags = [PRIVATE_TAG]
        copies.append(copy)
    return copies


def _tags(cell: NotebookNode) -> set[str]:
    metadata = cell.get("metadata")
    tags = metadata.get("tags") if isinstance(metadata, dict) else None
    return {fold(str(tag)) for tag in tags} if isinstance(tags, list) else set()


def write_from(cells: Cells, path: Path, session: Session, title: str) -> None:
    """Make `copied_cells` the notebook of a save. It is signed if all its code is the kit's."""
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    set_title(cells, title)
    cells.insert(1, new_code_cell(opening_source(session.save.path.name, session.history.id)))
    add_missing_chapters(cells, session.game.method, session.calendar.numbers)
    notebook = notebook_of(cells)
    create_notebook(path, notebook)
    if all(map(CHAPTER.fullmatch, code)):
        trust(notebook)


def write_copy(
    source: NotebookFile | None, path: Path, session: Session, title: str, until: int | None = None
) -> None:
    """Give a save a notebook with another's cells, which is as trusted as that one is."""
    if source is None:
        write_from([], path, session, title)
        return
    original = read_notebook(source.path)
    cells = copied_cells(original.cells, until=until, keep_code=True)
    set_save(cells, source.save, session.save.path.name, session.history.id)
    write_from(cells, path, session, title)
    if is_trusted(original):
        trust(read_notebook(path))
