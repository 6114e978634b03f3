"""From the text of a file to the fields of its tables."""

import re
from itertools import accumulate
from typing import Any, NamedTuple

from utopia_nb.core.content.table_files.cells import (
    Line,
    content_of,
    csv_lines,
    has_columns,
    markdown_tables,
)
from utopia_nb.core.content.table_files.columns import COUNTER_HEADINGS, headings_at, roll_column
from utopia_nb.core.content.table_files.lists import list_lines
from utopia_nb.core.content.table_files.ranges import (
    ENDLESS,
    Dice,
    dice_for,
    dice_in,
    is_date,
    is_roll_or_date,
    span_of,
)
from utopia_nb.core.content.tables import MOST_ROWS, NEVER, coverage_faults
from utopia_nb.core.dice.faces import MOST_SIDES
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold

Fields = dict[str, Any]


class Corrections(NamedTuple):
    """What the player has said about a table. The kit works out whatever is None."""

    columns: bool | None = None
    """Its lines are split into columns."""
    heading: bool | None = None
    """Its first line is a title or headings."""
    rolls: bool | None = None
    """The numbers in it are rolls."""
    dice: str = ""


def tables_from(name: str, text: str, told: Corrections) -> list[Fields]:
    """The tables in a text. A single one gets the name, and several are named by their titles."""
    if len(re.findall(r"\S.*", text)) > MOST_ROWS:
        raise PlayError(f"a table has at most {MOST_ROWS:,} lines.")
    text = content_of(text)
    if found := list(markdown_tables(text)):
        told = told if told.heading is False else told._replace(heading=True)
        titles = [title for title, _ in found]
        if len(found) == 1 or not all(titles) or len(set(titles)) < len(titles):
            titles = [f"{name} {n}" for n in range(1, len(found) + 1)] if found[1:] else [name]
        return [_of_columns(t, lines, told) for t, (_, lines) in zip(titles, found, strict=True)]
    columns = has_columns(text, "\t") if told.columns is None else told.columns
    return [_of_columns(name, csv_lines(text), told) if columns else _of_list(name, text, told)]


def _of_list(name: str, text: str, told: Corrections) -> Fields:
    first, _, rest = text.lstrip().partition("\n")
    dice, lines = list_lines(text, rolls=told.rolls)
    if lines and len(lines[0].cells) == 1:
        has_first = len(lines) == len(re.findall(r"\S.*", text))
        if has_first and (told.heading or (told.heading is None and headings_at(lines, name) == 0)):
            del lines[0]
        elif told.heading is False and not has_first and rest:
            lines.insert(0, Line(1, [first.strip()]))
    return _table(name, [], lines, 0 if lines and lines[0].cells[1:] else None, told, dice)


def _of_columns(name: str, lines: list[Line], told: Corrections) -> Fields:
    place = headings_at(lines, name)
    if told.heading is not None:
        place = (place or 0) if told.heading and lines else None
    titles = [" ".join(line.cells) for line in lines[: place or 0]]
    headings, lines = ([], lines) if place is None else (lines[place].cells, lines[place + 1 :])
    column = None
    if lines and told.rolls is not False:
        column = roll_column(headings, lines, wanted=bool(told.rolls))
    if column is not None:
        # Without headings, whatever stands above the first roll is a title.
        rolled = (n for n, line in enumerate(lines) if is_roll_or_date(line.cell(column)))
        first = 0 if headings[1:] else next(rolled, 0)
        titles += [" ".join(line.cells) for line in lines[:first]]
        titles += headings[column : column + 1] or headings
        lines = lines[first:]
    dice = next(filter(None, map(dice_in, reversed(titles))), None)
    return _table(name, [fold(each) for each in headings], lines, column, told, dice)


def _table(
    name: str,
    headings: list[str],
    lines: list[Line],
    column: int | None,
    told: Corrections,
    dice: Dice | None,
) -> Fields:
    if not lines:
        raise PlayError("it has no rows.")
    rows = [_row(line, headings, column) for line in lines]
    if column is None:
        if "weight" in headings:
            weights = [_weight(line, headings.index("weight")) for line in lines]
            if re.match("total|sum", fold(rows[-1]["text"])) and weights[-1] == sum(weights[:-1]):
                del rows[-1], weights[-1]
            return _weighted(name, rows, weights)
        return {"name": name, "rows": rows}
    if len(rows) > MOST_SIDES:
        raise PlayError(f"a table with a die has at most {MOST_SIDES} rows.")
    if told.dice and not (dice := dice_in(told.dice)):
        raise PlayError(f"write its dice like d20, 2d6 or d66, not {shorten(told.dice)}.")
    spans = [_span(line, column) for line in lines]
    return _rolled(name, rows, spans, dice)


def _span(line: Line, column: int) -> range:
    cell = line.cell(column)
    if span := span_of(cell):
        return span
    if is_date(cell):
        raise PlayError(
            f"line {line.number} has the date {shorten(cell)} where a roll such as 1-2 belongs."
            " A spreadsheet does that: format the column as text, and type its ranges again."
        )
    if cell.strip("-–—− "):
        raise PlayError(f"line {line.number} needs a roll such as 4 or 5-8, not {shorten(cell)}.")
    return range(0)


def _rolled(name: str, rows: list[Fields], spans: list[range], dice: Dice | None) -> Fields:
    """A table whose rows have ranges. One that is empty, or beyond the dice, is never rolled."""
    if not any(spans):
        return {"name": name, "rows": rows}
    dice = dice or dice_for([span for span in spans if span])
    if dice == (1, 66) and any(len(span) < 66 and 1 in span for span in spans):
        throws = dict.fromkeys(range(1, 67), 1)  # A list that happens to have 66 rows.
    else:
        throws = dict(dice.throws())
    is_weighted = dice.number > 1 or len(throws) < dice.sides
    faces = [
        [face for face in throws if face in span]
        if is_weighted or span.start == -ENDLESS or span.stop > ENDLESS
        else span
        for span in spans
    ]
    if faults := coverage_faults(faces, throws, str(dice)):
        raise PlayError(f"{faults}.")
    if is_weighted:
        return _weighted(name, rows, [sum(throws[face] for face in each) for each in faces])
    for row, each in zip(rows, faces, strict=True):
        row["roll"] = _range(each[0], each[-1]) if each else NEVER
    return {"name": name, "rows": rows, "die": dice.sides}


def _range(first: int, last: int) -> str:
    return f"{first}-{last}" if first < last else str(first)


def _weight(line: Line, column: int) -> int:
    if not (weight := re.fullmatch(r"([0-9]{1,3})(?:[.,]0+)?", line.cell(column))):
        raise PlayError(f"line {line.number} needs a weight from 0 to 999.")
    return int(weight[1])


def _weighted(name: str, rows: list[Fields], weights: list[int]) -> Fields:
    """A table of one die, on which each row has as many faces as its weight."""
    if not 1 <= sum(weights) <= MOST_SIDES:
        raise PlayError(f"its weights must add up to between 1 and {MOST_SIDES}.")
    for row, weight, last in zip(rows, weights, accumulate(weights), strict=True):
        row["roll"] = _range(last - weight + 1, last) if weight else NEVER
    return {"name": name, "rows": rows, "die": sum(weights)}


def _row(line: Line, headings: list[str], column: int | None) -> Fields:
    row: Fields = {}
    parts = []
    for index, cell in enumerate(line.cells):
        heading = headings[index] if index < len(headings) else ""
        if heading == "tag":
            row["tag"] = cell
        elif heading == "topics":
            row["topics"] = [topic.strip().lower() for topic in cell.split(",") if topic.strip()]
        elif cell and index != column and heading not in ("weight", "#", *COUNTER_HEADINGS):
            parts.append(cell)
    if not parts:
        raise PlayError(f"line {line.number} has no text.")
    return row | {"text": ", ".join(parts)}
