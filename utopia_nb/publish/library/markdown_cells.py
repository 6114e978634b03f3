"""The Markdown cells of a campaign's notebook, as a search finds them."""

from functools import lru_cache
from pathlib import Path

from utopia_nb.core.names import fold
from utopia_nb.core.session import Session
from utopia_nb.story.search.hits import Hit, Page, folded


def cells_page(session: Session) -> Page:
    """The player's own cells as they were last saved, or none if there is no notebook."""
    save = session.save.path
    try:
        files = tuple((each, each.stat().st_mtime_ns) for each in save.parent.glob("*.ipynb"))
    except OSError:  # One was renamed meanwhile.
        return []
    return _read(save, session.game.unit, files) if files and save.is_file() else []


@lru_cache(maxsize=2)
def _read(save: Path, unit: str, _files: object) -> Page:
    # These are slow to import, and a campaign without notebooks never needs them.
    from utopia_nb.publish.library.notebook_file import cells_in
    from utopia_nb.publish.library.pairing import find_notebook
    from utopia_nb.publish.notebook.cells import HOW_TO_WAKE
    from utopia_nb.publish.notebook.own_cells import KIT_TAG, PRIVATE_TAG, chapter_after, tags_of

    notebook, chapter, page = find_notebook(save), 0, []
    for number, cell in enumerate((notebook and cells_in(notebook)) or ()):
        tags, text = tags_of(cell.metadata), cell.source.replace(HOW_TO_WAKE, "").strip()
        if cell.cell_type == "code":
            chapter = chapter_after(text, chapter)
        elif cell.cell_type == "markdown" and text and fold(KIT_TAG) not in tags:
            title = f"Notebook, after {unit} {chapter}" if chapter else "Notebook, at the top"
            hit = Hit("notebook", title, text, f"cell:{cell.id or number}", chapter or None)
            page.append((folded(text), hit._replace(private=PRIVATE_TAG in tags)))
    return page
