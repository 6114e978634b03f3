"""A random table as people keep one: a CSV from a spreadsheet, or a plain list."""

import csv
import io
import re
from pathlib import Path
from typing import Any

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold
from utopia_nb.core.tables import ROLL, Row

Line = tuple[int, list[str]]
"""A line's number and its cells."""

_TEXT_HEADS = {"text", "result", "results", "entry", "description", "name", "outcome"}
_ROLL_HEAD = re.compile(r"rolls?|die|dice|range|#|(?:roll)?1?d(?:[0-9]+|%)")
_NUMBERED = re.compile(rf"({ROLL})(?:[.):]\s*|\s+)(?:[-–] )?(?P<text>\S.*)")
_BULLET = re.compile(r"^[-*•]\s+")


def table_from(path: Path, text: str) -> dict[str, Any]:
    """The fields of the table in a file, which is named after it."""
    name = re.sub(r"[_-]+", " ", path.stem)
    lines = _list_lines(text) if path.suffix.lower() == ".txt" else _csv_lines(text)
    head, lines = _split_head(lines, name)
    if not lines:
        raise PlayError("it has no rows.")
    column = _roll_column(head, lines)
    if column is not None:
        rolled = (i for i, (_, cells) in enumerate(lines) if _is_roll(cells, column))
        # Without headings, whatever stands above the first roll is a title.
        lines = lines[0 if head else next(rolled) :]
    rows = [_row(line, head, column) for line in lines]
    if column is None:
        return {"name": name, "rows": rows}
    stated = re.search(r"d([0-9]{1,4})$", head[column]) if head else None
    die = int(stated[1]) if stated else max(Row(**row).span[-1] for row in rows)
    return {"name": name, "rows": rows, "die": die}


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

    def split(delimiter: str) -> list[Line]:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = ((reader.line_num, [cell.strip() for cell in cells]) for cells in reader)
        return [(number, cells) for number, cells in rows if any(cells)]

    try:
        readings = [split(delimiter) for delimiter in "\t;,|"]
    except csv.Error as error:
        raise PlayError(f"it is not a table: {error}.") from None
    best = max(readings, key=lambda lines: sum(len(cells) > 1 for _, cells in lines))
    if sum(len(cells) > 1 for _, cells in best) * 2 > len(best):
        return [line for line in best if not line[1][0].startswith("# ")]
    return [(number, [", ".join(cells)]) for number, cells in readings[2]]


def _split_head(lines: list[Line], name: str) -> tuple[list[str], list[Line]]:
    """The column headings, if one of the first lines holds them, and the lines below."""
    for index, (_, cells) in reversed(list(enumerate(lines[:6]))):
        head = [fold(cell) for cell in cells]
        named = any(h in _TEXT_HEADS or _ROLL_HEAD.fullmatch(h) for h in head)
        titled = index == 0 and head == [fold(name)]
        if (named or titled) and not any(re.fullmatch(ROLL, cell) for cell in cells):
            return head, lines[index + 1 :]
    return [], lines


def _is_roll(cells: list[str], column: int) -> bool:
    return column < len(cells) and bool(re.fullmatch(ROLL, cells[column]))


def _roll_column(head: list[str], lines: list[Line]) -> int | None:
    for column, heading in enumerate(head):
        if _ROLL_HEAD.fullmatch(heading) and len(head) > 1:
            return column
    for column in range(min(10, max(len(cells) for _, cells in lines))):
        rolls = sum(len(cells) > 1 and _is_roll(cells, column) for _, cells in lines)
        if rolls * 2 > len(lines):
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
        elif cell and index != column:
            parts.append(cell)
    if not parts:
        raise PlayError(f"line {number} has no text.")
    return row | {"text": ", ".join(parts)}
