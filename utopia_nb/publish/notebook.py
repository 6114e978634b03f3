"""Write a campaign's notebook.

The JupyterLab extension wakes only cells of exactly these shapes: keep `labextension/cells.js`
in step.
"""

import re
from pathlib import Path

import nbformat
from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from utopia_nb.core.errors import PlayError
from utopia_nb.core.records import LAST_CHAPTER
from utopia_nb.core.session import Session

_KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
HOW_TO_WAKE = "*No buttons below? Choose **Run ▸ Run All Cells**. It never changes your story.*"
IMPORT = "from utopia_nb import Campaign\n\n"


def opening_source(save_name: str) -> str:
    """The cell that opens the save beside the notebook."""
    return f"{IMPORT}game = Campaign.open({_literal(save_name)})"


def restoring_source(save_name: str, carried: str) -> str:
    """The cell that carries a save, and restores and opens it."""
    return f'{IMPORT}game = Campaign.restore({_literal(save_name)}, "{carried}")'


def chapter_source(unit: str, number: int) -> str:
    """The cell that shows a week or a scene."""
    return f"game.{unit}({number})"


def title_cell(title: str) -> nbformat.NotebookNode:
    """A notebook's first cell."""
    cell: nbformat.NotebookNode = new_markdown_cell(f"# {plain_markdown(title)}\n\n{HOW_TO_WAKE}")
    return cell


def notebook_of(cells: list[nbformat.NotebookNode]) -> nbformat.NotebookNode:
    """A notebook for the Python kernel."""
    notebook: nbformat.NotebookNode = new_notebook(
        cells=cells, metadata={"kernelspec": _KERNELSPEC}
    )
    return notebook


def notebook_bytes(notebook: nbformat.NotebookNode) -> bytes:
    """A notebook's file."""
    return f"{nbformat.writes(notebook)}\n".encode(errors="backslashreplace")


def notebook_for(session: Session, title: str = "") -> Path:
    """A save's notebook, which is rebuilt if it has gone."""
    save = session.save.path
    path, weeks = save.with_suffix(".ipynb"), session.calendar.chapter
    if not path.exists():
        write_notebook(
            path, save_name=save.name, title=title or save.stem, weeks=weeks, unit=session.game.unit
        )
    return path


def write_notebook(
    path: Path, *, save_name: str, title: str, weeks: int = 1, unit: str = "week"
) -> None:
    """Create a trusted notebook for the save beside it, such as `heist.campaign`.

    It has a cell for each of the first `weeks` weeks, or scenes with `unit="scene"`. A file that
    is already at `path` is left alone, and is a `PlayError`.
    """
    if weeks > LAST_CHAPTER:
        raise PlayError(f"A notebook holds at most {LAST_CHAPTER:,} {unit}s, not {weeks:,}.")
    chapters = (chapter_source(unit, number) for number in range(1, weeks + 1))
    sources = [opening_source(save_name), *chapters]
    notebook = notebook_of([title_cell(title), *map(new_code_cell, sources)])
    try:
        with path.open("xb") as file:
            file.write(notebook_bytes(notebook))
    except FileExistsError as error:
        raise PlayError(f"{path.name} already exists. Open it, or choose another name.") from error
    except OSError as error:
        raise PlayError(
            f"Cannot write {path} ({error.strerror}). Choose another name or folder."
        ) from error
    trust(notebook)


def trust(notebook: nbformat.NotebookNode) -> None:
    """Tell this user's Jupyter to trust any notebook with exactly this content."""
    data_dir = Path(jupyter_data_dir())
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NotebookNotary(data_dir=str(data_dir)) as notary:
        notary.sign(notebook)


def _literal(text: str) -> str:
    """A double-quoted Python string, on one line."""
    return f'"{"".join(map(_escape, text))}"'


def _escape(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    return character if character.isprintable() else f"\\U{ord(character):08x}"


def plain_markdown(text: str) -> str:
    """One line that Markdown, HTML and MathJax all show as typed."""
    return re.sub(
        r"[\\`*_\[\]<>&$#~|%=]", lambda found: f"&#{ord(found[0])};", " ".join(text.split())
    )
