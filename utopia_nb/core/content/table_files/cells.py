"""Splitting the text of a CSV file or a Markdown table into cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from utopia_nb.core.errors import PlayError

_FRONT_MATTER = re.compile(r"\A\s*---\n.*?\n---(?=\n|\Z)", re.DOTALL)
_NOT_CONTENT = re.compile(r"^(?:```.*|\^[\w-]+ *|sep=.)$", re.MULTILINE)
"""A code fence, Obsidian's name for a block, or Excel's hint of the separator."""
_RULE = re.compile(r"[\s|:-]+")


class Line(NamedTuple):
    """A line's number in the file, and its cells."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """The cell in a column, or nothing if the line is shorter."""
        return self.cells[column] if column < len(self.cells) else ""


def content_of(text: str) -> str:
    """A file's text with only its markup blanked, so that its lines keep their numbers."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    return _NOT_CONTENT.sub("", text.replace("\N{NO-BREAK SPACE}", " "))


def markdown_tables(text: str) -> Iterator[tuple[str, list[Line]]]:
    """Each Markdown table, headings first, with the title that stands above it."""
    title = ""
    for has_bar, group in groupby(enumerate(text.split("\n"), 1), lambda line: "|" in line[1]):
        lines = list(group)
        if not has_bar:
            titles = [line.strip("# ") for _, line in lines if line.startswith("#")]
            title = titles[-1] if titles else title
        elif lines[1:] and _RULE.fullmatch(lines[1][1]) and "-" in lines[1][1]:
            rows = (Line(number, _between_bars(line)) for number, line in lines[2:])
            head = Line(lines[0][0], _between_bars(lines[0][1]))
            yield title, [head, *(row for row in rows if any(row.cells))]


def _between_bars(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return [cell.replace("\\|", "|").strip().strip("`*") for cell in cells]


def has_columns(text: str, separators: str) -> bool:
    """Whether nearly every line has one of these between two cells, as prose would not."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    between = re.compile(rf"[{separators}](?:[^\s0-9]|(?<![0-9],)[0-9])")
    return sum(bool(between.search(line)) for line in lines) * 3 >= len(lines) * 2 > 2


def csv_lines(text: str) -> list[Line]:
    """The filled lines, split at whichever separator splits the most of them."""
    readings = {separator: _split(text, separator) for separator in "\t;,|"}
    separator = max(readings, key=lambda each: _count_split(readings[each]))
    lines = readings[separator]
    if _count_split(lines) * 2 <= len(lines):
        separator = ","
        rows = _split(text, separator, trim=False)
        lines = [Line(number, [",".join(cells).strip()]) for number, cells in rows]
    if broken := next((line for line in lines if "\n" in "".join(line.cells)), None):
        try:
            list(csv.reader(io.StringIO(text), delimiter=separator, strict=True))
        except csv.Error:
            raise _unclosed(broken.number) from None
    elif lines and text.rstrip().rpartition("\n")[2].count('"') % 2 and _ends_in_quote(text):
        raise _unclosed(lines[-1].number)
    return [line for line in lines if not line.cells[0].startswith("# ")]


def _ends_in_quote(text: str) -> bool:
    return bool(re.search(r'(?:^|[\t;,|]) *"[^"\n]*\s*\Z', text[-2000:], re.MULTILINE))


def _unclosed(number: int) -> PlayError:
    return PlayError(f'line {number} opens a quote (") that is never closed.')


def _count_split(lines: list[Line]) -> int:
    return sum(len(line.cells) > 1 for line in lines)


def _split(text: str, separator: str, *, trim: bool = True) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=trim)
    lines, number = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                lines.append(Line(number, [cell.strip() for cell in cells] if trim else cells))
            number = reader.line_num + 1
    except csv.Error:  # Only a cell past the module's limit of size raises it here.
        raise PlayError(
            f'line {number} has a cell that is too long, or a quote (") that is never closed.'
        ) from None
    return lines
