"""Working out which line of a table holds its headings, and what each column is for."""

import re

from utopia_nb.core.content.table_files.cells import Line
from utopia_nb.core.content.table_files.ranges import (
    are_rolls,
    dice_in,
    is_date,
    is_roll_or_date,
    span_of,
)
from utopia_nb.core.names import fold

TEXT_HEADINGS = {"text", "result", "results", "entry", "description", "name", "outcome"}
_ROLL_HEADINGS = {"roll", "rolls", "die", "dice", "range", "#"}
COUNTER_HEADINGS = {"id", "no", "no.", "nr", "nr.", "index"}
"""Columns that only number the rows."""
_OTHER_HEADINGS = {
    *("weight", "tag", "topics", "cost", "price", "type", "kind", "notes", "effect", "item"),
    *("event", "encounter", "location", "place", "gang", "faction", "role", "job", "details"),
}
_MOST_TITLES = 6
_MOST_COLUMNS = 10


def is_roll_heading(cell: str) -> bool:
    """Whether a heading stands over rolls: `Roll`, `d6`, `2d6 Roll`, `W6`."""
    others = re.sub(r"[1-9]? ?[dw] ?[0-9%]+|[\W_]|roll|dice|die|wurf|result", "", cell.lower())
    return fold(cell) in _ROLL_HEADINGS or bool(dice_in(cell) and not others)


def headings_at(lines: list[Line], name: str) -> int | None:
    """The place of the line of headings. Whatever stands above it is a title."""
    known = {*TEXT_HEADINGS, *_OTHER_HEADINGS, fold(name), fold(name).removesuffix("s")}
    for place, line in enumerate(lines[:_MOST_TITLES]):
        if any(map(is_roll_or_date, line.cells)):
            break
        if sum(map(bool, line.cells)) > 1:
            named = any(fold(cell) in known or is_roll_heading(cell) for cell in line.cells)
            if named or _stands_out(line, lines[place + 1 :]):
                return place
    # In a single column, "Die" or "Name" below the first line is a row like any other.
    first = "".join(lines[0].cells) if lines else ""
    is_heading = fold(first) in (*TEXT_HEADINGS, fold(name), fold(name).removesuffix("s"))
    return 0 if is_heading or (dice_in(first) and is_roll_heading(first)) else None


def _stands_out(line: Line, below: list[Line]) -> bool:
    """Whether it has a word over a column of numbers, or single words over longer texts."""
    below = below[:100]
    for column, cell in enumerate(line.cells[:_MOST_COLUMNS]):
        if cell and below and all(_is_number(each.cell(column)) for each in below):
            return True
    single_words = not any(" " in cell for cell in line.cells)
    return single_words and len(below) > 1 and all(" " in "".join(each.cells) for each in below)


def _is_number(cell: str) -> bool:
    return bool(is_roll_or_date(cell) or re.fullmatch(r"\W?[0-9][0-9., ]{0,20}\W?", cell))


def roll_column(headings: list[str], lines: list[Line], *, wanted: bool) -> int | None:
    """The column of rolls. Unless one is `wanted`, numbers that could be prices are not rolls."""
    widest = min(_MOST_COLUMNS, max(len(line.cells) for line in lines))
    for column, heading in enumerate(headings if widest > 1 else ()):
        if is_roll_heading(heading) and not (heading == "#" and "weight" in map(fold, headings)):
            return column
    if "weight" in map(fold, headings) or widest < 2:
        return None
    for column in range(widest):
        cells = [line.cell(column) for line in lines if len(line.cells) > 1]
        spans = [span for cell in cells if (span := span_of(cell))]
        dates = sum(map(is_date, cells))
        heading = fold(headings[column]) if column < len(headings) else ""
        if (len(spans) + dates) * 2 <= len(lines) or heading in (*_OTHER_HEADINGS, "date"):
            continue
        ranged = any(len(span) > 1 for span in spans)
        first = column == 0 and (ranged or dates or (not heading and spans[0][0] <= 1))
        if wanted or first or (are_rolls(spans) and (column == 0 or ranged or not heading)):
            return column
    return None
