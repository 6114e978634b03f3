"""A random table as people keep one: a CSV from a spreadsheet, or a plain list."""

import csv
import io
import re
from collections import Counter
from itertools import accumulate, product
from pathlib import Path
from typing import Any

from utopia_nb.core.content.tables import MOST_ROWS, ROLL, Row
from utopia_nb.core.dice.notation import MOST_SIDES, faces_of
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold

Line = tuple[int, list[str]]
"""A line's number and its cells."""

_TEXT_HEADS = {"text", "result", "results", "entry", "description", "name", "outcome"}
_ROLL_HEAD = re.compile(r"rolls?|die|dice|range|#|(?:roll)?\(?([1-9]?)d([0-9]{1,4}|%)\)?")
_NUMBERED = re.compile(rf"({ROLL})(?:[.):]\s*|\s+)(?:[-–] )?(?P<text>\S.*)")
_FENCE = re.compile(r"^```.*$", re.MULTILINE)
_BULLET = re.compile(r"^[-*•]\s+")


def table_from(path: Path, text: str) -> dict[str, Any]:
    """The fields of the table in a file, which is named after it."""
    name = re.sub(r"[_-]+", " ", path.stem)
    if len(re.findall(r"\S.*", text)) > MOST_ROWS:
        raise PlayError(f"a table has at most {MOST_ROWS:,} lines.")
    text = _FENCE.sub("", text)
    lines = _list_lines(text) if path.suffix.lower() == ".txt" else _csv_lines(text)
    head, lines = _split_head(lines, name)
    if not lines:
        raise PlayError("it has no rows.")
    column = _roll_column(head, lines)
    if column is not None:
        rolled = (i for i, (_, cells) in enumerate(lines) if _is_roll(cells, column))
        # Without headings, whatever stands above the first roll is a title.
        lines = lines[0 if len(head) > 1 else next(rolled) :]
    rows = [_row(line, head, column) for line in lines]
    if column is None:
        if "weight" in head:
            return _weighted(name, rows, [_weight(line, head.index("weight")) for line in lines])
        return {"name": name, "rows": rows}
    if len(rows) > MOST_SIDES:
        raise PlayError(f"a table with a die has at most {MOST_SIDES} rows.")
    spans = [Row(**row).span for row in rows]
    stated = next(filter(None, map(_ROLL_HEAD.fullmatch, head)), None)
    count, sides = stated.groups("") if stated else ("", "")
    die = int(sides.replace("%", "100")) if sides else max(span[-1] for span in spans)
    if count > "1" or (die == 66 and min(span[0] for span in spans) == 11):
        throws = _throws(int(count or 1), die)
        if sorted(face for span in spans for face in span if face in throws) != sorted(throws):
            raise PlayError(f"its rows must cover each roll of {count}d{die} exactly once.")
        return _weighted(name, rows, [sum(throws[face] for face in span) for span in spans])
    return {"name": name, "rows": rows, "die": die}


def _throws(count: int, sides: int) -> Counter[int]:
    """The ways to roll each total of several dice, or each pair of digits of a d66."""
    if count == 1:
        return Counter(10 * tens + ones for tens, ones in product(faces_of(6), repeat=2))
    if not 1 <= sides**count <= MOST_SIDES:
        raise PlayError(f"{count}d{sides} must fall in at most {MOST_SIDES} ways. Use one die.")
    return Counter(map(sum, product(faces_of(sides), repeat=count)))


def _weight(line: Line, column: int) -> int:
    number, cells = line
    weight = re.fullmatch(r"([1-9][0-9]{0,2})(?:\.0)?", "".join(cells[column : column + 1]))
    if not weight:
        raise PlayError(f"line {number} needs a weight from 1 to 999.")
    return int(weight[1])


def _weighted(name: str, rows: list[dict[str, Any]], weights: list[int]) -> dict[str, Any]:
    """A table of one die, on which each row has as many faces as its weight."""
    if sum(weights) > MOST_SIDES:
        raise PlayError(f"its weights add up to more than {MOST_SIDES}.")
    for row, weight, last in zip(rows, weights, accumulate(weights), strict=True):
        row["roll"] = f"{last - weight + 1}-{last}"
    return {"name": name, "rows": rows, "die": sum(weights)}


def _list_lines(text: str) -> list[Line]:
    lines = [(n, _BULLET.sub("", line.strip())) for n, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if lines and lines[0][1].endswith(":"):
        del lines[0]
    found = [_NUMBERED.fullmatch(line) for _, line in lines]
    if sum(map(bool, found)) * 2 <= len(lines):
        return [(number, [line]) for number, line in lines]
    return [
        (number, [parts[1], parts["text"]] if parts else ["", line])
        for (number, line), parts in zip(lines, found, strict=True)
    ]


def _csv_lines(text: str) -> list[Line]:
    """The filled lines, split at whichever separator splits the most of them."""

    def split(delimiter: str, *, tight: bool = True) -> list[Line]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=tight)
        rows = ((reader.line_num, cells) for cells in reader if "".join(cells).strip())
        return [(n, [cell.strip() for cell in cells] if tight else cells) for n, cells in rows]

    try:
        readings, one_column = [split(each) for each in "\t;,|"], split(",", tight=False)
    except csv.Error as error:
        raise PlayError(f"it is not a table: {error}.") from None
    best = max(readings, key=lambda lines: sum(len(cells) > 1 for _, cells in lines))
    if sum(len(cells) > 1 for _, cells in best) * 2 > len(best):
        return [line for line in best if not line[1][0].startswith("# ")]
    return [(number, [",".join(cells).strip()]) for number, cells in one_column]


def _split_head(lines: list[Line], name: str) -> tuple[list[str], list[Line]]:
    """The column headings, if one of the first lines holds them, and the lines below."""
    for index, (_, cells) in enumerate(lines[:6]):
        head = [fold(cell) for cell in cells]
        if any(re.fullmatch(ROLL, cell) for cell in cells):
            break
        if sum(map(bool, cells)) > 1:
            named = any(h in _TEXT_HEADS or h == "weight" or _ROLL_HEAD.fullmatch(h) for h in head)
            if named:
                return head, lines[index + 1 :]
    # In a single column, "Die" or "Name" below the first line is a row like any other.
    first = "".join(map(fold, lines[0][1])) if lines else ""
    if first in (*_TEXT_HEADS, fold(name)) or ((die := _ROLL_HEAD.fullmatch(first)) and die[2]):
        return [first], lines[1:]
    return [], lines


def _is_roll(cells: list[str], column: int) -> bool:
    return column < len(cells) and bool(re.fullmatch(ROLL, cells[column]))


def _roll_column(head: list[str], lines: list[Line]) -> int | None:
    for column, heading in enumerate(head):
        if _ROLL_HEAD.fullmatch(heading) and len(head) > 1:
            return column
    for column in range(min(10, max(len(cells) for _, cells in lines))):
        rolls = sum(len(cells) > 1 and _is_roll(cells, column) for _, cells in lines)
        if rolls * 2 > len(lines) and head[column : column + 1] != ["weight"]:
            return column
    return None


def _row(line: Line, head: list[str], column: int | None) -> dict[str, Any]:
    number, cells = line
    row: dict[str, Any] = {}
    if column is not None:
        row["roll"] = cells[column] if column < len(cells) else ""
        if not _is_roll(cells, column):
            raise PlayError(
                f"line {number} needs a roll such as 4 or 5-8, not {shorten(row['roll'])}."
                " If a spreadsheet turned it into a date, format that column as text."
            )
    parts = []
    for index, cell in enumerate(cells):
        heading = head[index] if index < len(head) else ""
        if heading == "tag":
            row["tag"] = cell
        elif heading == "topics":
            row["topics"] = [topic.strip().lower() for topic in cell.split(",") if topic.strip()]
        elif cell and index != column and heading != "weight":
            parts.append(cell)
    if not parts:
        raise PlayError(f"line {number} has no text.")
    return row | {"text": ", ".join(parts)}
