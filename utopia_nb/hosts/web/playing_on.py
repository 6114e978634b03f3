"""A reader's own copy of a campaign that the site publishes."""

from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import free_save
from utopia_nb.installed import find_game
from utopia_nb.publish.library.copying import unused_title
from utopia_nb.publish.library.notebook_file import carried_in, title_of
from utopia_nb.publish.library.pairing import free_notebook
from utopia_nb.publish.library.rewriting import copied_cells, write_from
from utopia_nb.publish.notebook.embedded_save import unpacked
from utopia_nb.publish.notebook.own_cells import read_notebook
from utopia_nb.publish.saves.forking import fork


def play_on(folder: Path, notebook: str, after: int) -> str:
    """Fork the campaign in a shared notebook after a chapter. Returns the copy's address."""
    if not notebook:
        raise PlayError("That campaign is no longer on this site, or could not be downloaded.")
    named, content = Path("published.ipynb"), notebook.encode()
    cells = read_notebook(named, content).cells
    original = unpacked(carried_in(named, content), named.name).session(named.name)
    chapter = after + 1 if after < original.calendar.chapter else None
    title = unused_title(f"{title_of(cells)[0]} (my copy", folder)
    fork(original, save := free_save(folder, title), chapter)
    cells, path = copied_cells(cells, until=chapter, keep_code=False), free_notebook(save)
    write_from(cells, path, Session(save, find_game), title)
    return path.name
