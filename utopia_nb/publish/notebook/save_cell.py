"""The cell at the end of an exported notebook that holds its save, so that the diary comes first.

The opening cell gives `Campaign.restore` that cell's fingerprint, or its id if the browser made the
notebook (`js/backup.js`). Older exports gave it the save.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import nbformat
from nbformat.v4 import new_raw_cell

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.publish.notebook.own_cells import KIT_TAG, read_notebook

_LABEL = "This cell holds the campaign's save. Leave it as it is.\n"


def save_cell(packed: str) -> nbformat.NotebookNode:
    """A folded cell that never runs, and that nbconvert leaves out."""
    metadata = {
        "tags": [KIT_TAG],
        "raw_mimetype": "application/zip",
        "jupyter": {"source_hidden": True},
    }
    cell: nbformat.NotebookNode = new_raw_cell(_LABEL + packed, metadata=metadata)
    return cell


def save_in_cells(cells: Iterable[nbformat.NotebookNode], carried: str) -> str | None:
    """The packed save that an opening cell's text stands for, if these cells have it."""
    if not _is_fingerprint(carried):
        return carried
    for cell in cells:
        text = cell.source.removeprefix(_LABEL).strip()
        if cell.cell_type == "raw" and carried in (fingerprint(text), cell.get("id")):
            return str(text)
    return None


def save_in_folder(folder: Path, carried: str) -> str:
    """The same from a folder's notebooks, since a kernel does not know which one it is running."""
    if not _is_fingerprint(carried):
        return carried
    for path in filter(Path.is_file, sorted(folder.glob("*.ipynb"))):
        with suppress(PlayError):
            if packed := save_in_cells(read_notebook(path).cells, carried):
                return packed
    raise PlayError(
        "Nothing was restored: the save belongs in this notebook's last cell, and no notebook in"
        " the current folder has that cell unchanged. If you have moved the notebook, close it,"
        " shut its kernel down and open it again. Otherwise download it again."
    )


def _is_fingerprint(carried: object) -> bool:
    return isinstance(carried, str) and len(carried) == len(fingerprint())
