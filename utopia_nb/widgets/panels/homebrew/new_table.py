"""Pasting or dropping a table: its rows as they were read, and the means to correct that."""

from base64 import b64decode
from collections import Counter
from pathlib import PurePath
from typing import NamedTuple

from utopia_nb.core.content.packs import LARGEST_PACK, parse_pack, text_of
from utopia_nb.core.content.table_files.reading import Corrections
from utopia_nb.core.content.tables import Table
from utopia_nb.core.errors import PlayError
from utopia_nb.story.homebrew import pasted_pack
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.parts import Intent, Reply, intent, part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

FORM = "add_table"
MOST_SHOWN = 100
QUESTIONS = {
    "heading": ("The first line is", "a heading", "a row"),
    "rolls": ("Its numbers are", "rolls", "part of the text"),
    "columns": ("Each line is", "split into columns", "one text"),
}
"""Each correction's label, and what yes and no mean."""


class HomebrewState(PanelState, name="homebrew"):
    """Whether the panel is open."""

    adding: bool = False


class Preview(NamedTuple):
    """A table as it was read."""

    name: str
    rows: list[tuple[float, str]]
    """The first rows, each with its chance."""
    unshown: int
    replaces: bool


def _is_adding(screen: Screen) -> bool:
    return screen.ui.of(HomebrewState).adding


@part("side", title="New table", order=61, shown=_is_adding)
def new_table(screen: Screen) -> str:
    """The pasted text, and what using it would give."""
    values = {field: screen.ui.text(FORM, field) for field in ("name", "text", "die", *QUESTIONS)}
    told = {field: values[field] == "yes" if values[field] else None for field in QUESTIONS}
    tables, problem = [], ""
    if values["text"].strip():
        try:
            corrections = Corrections(
                told["columns"], told["heading"], told["rolls"], values["die"]
            )
            pack = pasted_pack(values["name"].strip() or "table", values["text"], corrections)
            entries, faults = parse_pack("pasted.toml", pack, screen.session.game)
            tables = [_preview(screen, each) for each in entries if isinstance(each, Table)]
            problem = "".join(faults[:1]).removeprefix("pasted.toml, ")
        except PlayError as error:
            problem = str(error)
    chosen = tables[0].name if tables else ""
    then = {"homebrew.adding": False, "side": "oracle", "oracle.table": chosen}
    return render(
        "widgets/panels/homebrew/new_table.html",
        prompt=prompt_html(screen),
        values=values,
        questions=QUESTIONS,
        tables=tables,
        problem=problem,
        submission={"do": "play", "rule": FORM, "then": then},
    )


def _preview(screen: Screen, table: Table) -> Preview:
    ways = Counter(map(id, table.faces))
    rows = [(ways[id(row)] / len(table.faces), row.text) for row in table.rows[:MOST_SHOWN]]
    replaces = screen.session.content.get(Table, table.name) is not None
    return Preview(table.name, rows, len(table.rows) - len(rows), replaces)


@intent
def drop_table(screen: Screen, message: Intent) -> Reply:
    """Put a file's text in the form, and its name unless one is typed."""
    file, content = PurePath(message["name"]), b64decode(message["content"])
    if len(content) > LARGEST_PACK:
        raise PlayError(f"{file.name} is larger than the 1 MB a table may be. Split it.")
    if "\0" in (text := text_of(content)):
        raise PlayError(
            f"{file.name} is not text. Save it as CSV, or copy its rows and paste them."
        )
    name = screen.ui.text(FORM, "name") or file.stem.replace("_", " ").replace("-", " ")
    columns = "yes" if file.suffix.lower() in (".csv", ".tsv") else ""
    screen.ui.fill(FORM, {"name": name, "text": text, "columns": columns})
    return None
