"""Writing a campaign's notebook for a test."""

from nbformat.v4 import new_code_cell

from utopia_nb.publish.notebook import cells


def write_notebook(path, *, save_name, title, weeks=1, unit="week", campaign=""):
    """Create a trusted notebook for the save beside it, with a cell for each of the first weeks."""
    chapters = (cells.chapter_source(unit, number) for number in range(1, weeks + 1))
    sources = [cells.opening_source(save_name, campaign), *chapters]
    notebook = cells.notebook_of([cells.title_cell(title), *map(new_code_cell, sources)])
    cells.create_notebook(path, notebook)
    cells.trust(notebook)
