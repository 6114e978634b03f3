"""Rewrite the example notebooks' weeks and scenes from their saves, which are only read."""

from pathlib import Path

import nbformat

from utopia_nb import Campaign
from utopia_nb.publish.notebook.cells import chapter_source, notebook_bytes
from utopia_nb.publish.runnable import diary_output

EXAMPLES = Path(__file__).resolve().parent.parent / "notebooks" / "campaigns"


def refresh(save: Path) -> None:
    """Give each chapter's cell its diary as its only output, and clear every other cell's."""
    session, path = Campaign.open(save).session, save.with_suffix(".ipynb")
    numbers = range(1, session.calendar.chapter + 1)
    chapters = {chapter_source(session.game.unit, number): number for number in numbers}
    notebook = nbformat.read(path, as_version=4)
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    for count, cell in enumerate(code, 1):
        number = chapters.get(cell.source)
        cell.outputs = [diary_output(session, number)] if number else []
        cell.execution_count = count  # nbval refuses outputs in a cell that has none.
    notebook.metadata.pop("widgets", None)
    path.write_bytes(notebook_bytes(notebook))


if __name__ == "__main__":
    for example in sorted(EXAMPLES.glob("*.campaign")):
        refresh(example)
        print(f"Refreshed {example.stem}.ipynb")
