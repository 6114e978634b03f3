"""Write a campaign's notebook.

The JupyterLab extension wakes only cells of exactly these shapes: keep `labextension/cells.js`
in step.
"""

import ast
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from utopia_nb.core.errors import PlayError

# nbformat is slow to import, and opening a campaign needs none of it.
if TYPE_CHECKING:
    from nbformat import NotebookNode
    from nbformat.sign import NotebookNotary

_HAS_JUPYTER = sys.platform != "emscripten"
_KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
HOW_TO_WAKE = "*No buttons below? Choose **Run ▸ Run All Cells**. It never changes your story.*"
IMPORT = "from utopia_nb import Campaign\n\n"

_SAVE = r'(?P<save>"(?:[^"\\\n]|\\.)+")'
OPENING = re.compile(
    rf"{re.escape(IMPORT)}game = Campaign\.(?:open|restore)\({_SAVE}"
    r'(?:, id="(?P<id>[\w-]+)"|, "(?P<carried>[A-Za-z0-9+/=]+)")?\)'
)
"""The whole of a cell that opens or restores a save."""
CHAPTER = re.compile(r"game\.(?P<unit>week|scene|chapter)\((?P<number>[1-9][0-9]{0,6})\)")
"""The whole of a cell that shows a week or a scene."""


def opening_source(save_name: str, campaign: str = "") -> str:
    """The cell that opens the save beside the notebook. By its id it finds a renamed one."""
    return f"{IMPORT}game = Campaign.open({opening_arguments(save_name, campaign)})"


def opening_arguments(save_name: str, campaign: str = "") -> str:
    """What `Campaign.open` is given. An id that the kit could not have made is left out."""
    is_plain = re.fullmatch(r"[\w-]{1,64}", campaign, re.ASCII)
    return _literal(save_name) + (f', id="{campaign}"' if is_plain else "")


def restoring_source(save_name: str, carried: str) -> str:
    """The cell that carries a save, and restores and opens it."""
    return f'{IMPORT}game = Campaign.restore({_literal(save_name)}, "{carried}")'


def chapter_source(unit: str, number: int) -> str:
    """The cell that shows a week or a scene."""
    return f"game.{unit}({number})"


def title_cell(title: str) -> "NotebookNode":
    """A notebook's first cell."""
    from nbformat.v4 import new_markdown_cell

    cell: NotebookNode = new_markdown_cell(f"# {plain_markdown(title)}\n\n{HOW_TO_WAKE}")
    return cell


def notebook_of(cells: list["NotebookNode"]) -> "NotebookNode":
    """A notebook for the Python kernel, with the code of the kit's own cells folded."""
    from nbformat.v4 import new_notebook

    for cell in cells:
        if cell.cell_type == "code" and any(s.fullmatch(cell.source) for s in (OPENING, CHAPTER)):
            cell.metadata["jupyter"] = {"source_hidden": True}
    notebook: NotebookNode = new_notebook(cells=cells, metadata={"kernelspec": _KERNELSPEC})
    return notebook


def notebook_bytes(notebook: "NotebookNode") -> bytes:
    """A notebook's file."""
    import nbformat

    return f"{nbformat.writes(notebook)}\n".encode(errors="backslashreplace")


def create_notebook(path: Path, notebook: "NotebookNode") -> None:
    """Write a notebook where no file is yet."""
    try:
        with path.open("xb") as file:
            file.write(notebook_bytes(notebook))
    except FileExistsError as error:
        raise PlayError(f"{path.name} already exists. Open it, or choose another name.") from error
    except OSError as error:
        raise PlayError(
            f"Cannot write {path} ({error.strerror}). Choose another name or folder."
        ) from error


def trust(notebook: "NotebookNode") -> None:
    """Tell this user's Jupyter to trust any notebook with exactly this content."""
    if _HAS_JUPYTER:
        with _notary() as notary:
            notary.sign(notebook)


def is_trusted(notebook: "NotebookNode") -> bool:
    """Whether this user's Jupyter trusts a notebook with exactly this content."""
    if not _HAS_JUPYTER:
        return False
    with _notary() as notary:
        return bool(notary.check_signature(notebook))


def _notary() -> "NotebookNotary":
    from jupyter_core.paths import jupyter_data_dir
    from nbformat.sign import NotebookNotary

    data_dir = Path(jupyter_data_dir())
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    return NotebookNotary(data_dir=str(data_dir))


def literal_text(literal: str) -> str:
    """The text of a Python string literal, or "" if it is malformed."""
    try:
        return str(ast.literal_eval(literal))
    except (SyntaxError, ValueError):
        return ""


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
