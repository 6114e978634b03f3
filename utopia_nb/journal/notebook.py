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

_KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_HOW_TO_WAKE = "*No buttons below? Choose **Run ▸ Run All Cells**. It never changes your story.*"


def write_notebook(
    path: Path, *, save_name: str, title: str, weeks: int = 1, unit: str = "week"
) -> None:
    """Create a trusted notebook for the save beside it, such as `heist.campaign`.

    It has a cell for each of the first `weeks` weeks, or scenes with `unit="scene"`. A file that
    is already at `path` is left alone, and is a `PlayError`.
    """
    opening = f"from utopia_nb import Campaign\n\ngame = Campaign.open({_literal(save_name)})"
    notebook = new_notebook(
        cells=[
            new_markdown_cell(f"# {_plain_markdown(title)}\n\n{_HOW_TO_WAKE}"),
            new_code_cell(opening),
            *(new_code_cell(f"game.{unit}({number})") for number in range(1, weeks + 1)),
        ],
        metadata={"kernelspec": _KERNELSPEC},
    )
    content = f"{nbformat.writes(notebook)}\n".encode()
    try:
        with path.open("xb") as file:
            file.write(content)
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


def _plain_markdown(text: str) -> str:
    """One line that Markdown, HTML and MathJax all show as typed."""
    return re.sub(r"[\\`*_\[\]<>&$#~]", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))
