"""A notebook that reads as a diary without a kernel, and plays on with one."""

from collections.abc import Iterable

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from utopia_nb.core.session import Session
from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.notebook.cells import chapter_source, notebook_bytes, notebook_of, title_cell
from utopia_nb.publish.notebook.own_cells import KIT_TAG
from utopia_nb.publish.notebook.save_cell import save_cell
from utopia_nb.publish.work import Writing
from utopia_nb.story.diary.as_html import diary_html
from utopia_nb.story.templating import render

BACKUP_WARNING = (
    "**This is your backup.** It holds everything, **private entries, private notes and erased"
    " prose included**, so keep it to yourself. The Share tab makes a copy without them."
)
CARRIED = (
    "The last cell carries the save and its packs. With utopia-nb installed, Run All restores"
    " them beside this notebook, and never overwrites newer or different play."
)


def runnable(
    reading: BookContents, opening: str, remarks: Iterable[str], packed: str = ""
) -> Writing:
    """The kit's remarks, the opening cell, the chapters among the player's cells, and any save."""
    session, own_cells = reading.session, reading.own_cells
    cells = [title_cell(own_cells.title)]
    cells += map(_remark, remarks)
    cells.append(new_code_cell(opening, metadata={"jupyter": {"source_hidden": True}}))
    cells += own_cells.cells[0]
    numbers = reading.numbers
    for done, number in enumerate(numbers, 1):
        output = diary_output(session, number)
        cells.append(new_code_cell(chapter_source(session.game.method, number), outputs=[output]))
        cells += own_cells.cells[number]
        yield done / len(numbers)
    if paragraphs := session.game.notice:
        cells.append(_remark("\n\n".join(paragraphs)))
    if packed:
        cells.append(save_cell(packed))
    return notebook_bytes(notebook_of(cells))


def _remark(text: str) -> nbformat.NotebookNode:
    cell: nbformat.NotebookNode = new_markdown_cell(text, metadata={"tags": [KIT_TAG]})
    return cell


def diary_output(session: Session, chapter: int) -> nbformat.NotebookNode:
    """A chapter's diary as a cell's output, which shows without a kernel."""
    html = str(render("publish/notebook/output.html", diary=diary_html(session, chapter)))
    output: nbformat.NotebookNode = new_output("display_data", {"text/html": html})
    return output
