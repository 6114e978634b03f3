"""A notebook that reads as a diary without a kernel, and plays on with one."""

from collections.abc import Iterable
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.session import Session
from utopia_nb.journal.story import diary_html
from utopia_nb.journal.templating import environment
from utopia_nb.publish.notebook import chapter_source, notebook_bytes, notebook_of, title_cell
from utopia_nb.publish.own_cells import KIT_TAG, read_notebook
from utopia_nb.publish.reading import Reading
from utopia_nb.publish.work import Writing

BACKUP_WARNING = (
    "**This is your backup.** It holds everything, **private entries, private notes and erased"
    " prose included**, so keep it to yourself. The Share tab makes a copy without them."
)
CARRIED = (
    "The next cell carries the save and its packs. With utopia-nb installed, Run All restores"
    " them beside this notebook, and never overwrites newer or different play."
)


def runnable(reading: Reading, opening: str, *remarks: str, backup: bool = False) -> Writing:
    """The kit's remarks, the opening cell, and a cell for each chapter among the player's own."""
    session, margins = reading.session, reading.margins
    cells = [title_cell(margins.title)]
    cells += [new_markdown_cell(remark, metadata={"tags": [KIT_TAG]}) for remark in remarks]
    cells.append(new_code_cell(opening, metadata={"jupyter": {"source_hidden": True}}))
    cells += margins.cells[0]
    numbers = reading.numbers
    for done, number in enumerate(numbers, 1):
        output = diary_output(session, number)
        cells.append(new_code_cell(chapter_source(session.game.unit, number), outputs=[output]))
        cells += margins.cells[number]
        yield done / len(numbers)
    notebook = notebook_of(cells)
    notebook.metadata[KIT_TAG] = _stamp(cells, session.history.id, backup=backup)
    return notebook_bytes(notebook)


def diary_output(session: Session, chapter: int) -> nbformat.NotebookNode:
    """A chapter's diary as a cell's output, which shows without a kernel."""
    html = environment.get_template("book/output.html").render(diary=diary_html(session, chapter))
    output: nbformat.NotebookNode = new_output("display_data", {"text/html": html})
    return output


def check_replaceable(path: Path, campaign: str, *, backup: bool) -> None:
    """Only an earlier export of the same sort, with no cell changed since, may be replaced."""
    if path.exists():
        notebook = read_notebook(path)
        if notebook.metadata.get(KIT_TAG) != _stamp(notebook.cells, campaign, backup=backup):
            raise PlayError(
                f"{path.name} already exists, and holds cells that this export would lose. Choose"
                f" another name, such as {path.stem}-{'backup' if backup else 'shared'}.ipynb."
            )


def _stamp(cells: Iterable[nbformat.NotebookNode], campaign: str, *, backup: bool) -> str:
    return fingerprint(campaign, backup, [cell.source for cell in cells])
