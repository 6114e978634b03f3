"""The example campaigns that are in a player's folder."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup
from pydantic import BaseModel, ValidationError

from utopia_nb.journal.excerpts import excerpt
from utopia_nb.journal.markup import markdown

EXAMPLES = "campaigns"


class Example(NamedTuple):
    """A notebook and its save, with the notebook's heading and first paragraph."""

    name: str
    title: str
    about: str


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str]


class _Notebook(BaseModel):
    cells: list[_Cell]


def holds_examples(folder: Path) -> bool:
    """Whether a start page lists this folder's campaigns as examples."""
    return folder.name == EXAMPLES and (folder.parent / "start.ipynb").is_file()


def examples_in(folder: Path) -> list[Example]:
    """Every save that has a notebook beside it."""
    notebooks = (save.with_suffix(".ipynb") for save in (folder / EXAMPLES).glob("*.campaign"))
    return [_example(path, path.stat().st_mtime) for path in sorted(notebooks) if path.is_file()]


@lru_cache(maxsize=64)
def _example(path: Path, _modified: float) -> Example:
    try:
        cells = _Notebook.model_validate_json(path.read_bytes()).cells
    except (OSError, ValidationError):
        return Example(path.stem, path.stem, "Its notebook cannot be read.")
    text = "\n\n".join("".join(cell.source) for cell in cells if cell.cell_type == "markdown")
    blocks = [block.strip() for block in text.split("\n\n") if block.strip()]
    title = next((block for block in blocks if block.startswith("#")), path.stem)
    about = next((block for block in blocks if not block.startswith("#")), "")
    return Example(path.stem, _plain(title), excerpt(_plain(about)))


def _plain(text: str) -> str:
    return Markup.striptags(markdown(text))
