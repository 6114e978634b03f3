"""Rolls and the ledger as CSV that a spreadsheet opens safely."""

import csv
from io import StringIO

from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.work import Writing
from utopia_nb.story.charts.frames import notes_table

_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")


def csv_file(reading: BookContents, kind: str) -> Writing:
    """A row for each note of a kind. The byte-order mark tells Excel that it is UTF-8."""
    headings, rows = notes_table(reading.session, kind)
    yield 1
    if licence := " ".join(reading.session.game.notice):
        # A line of its own would be read as a row, or as the headings.
        headings.append("licence" if rows else licence)
        for row in rows:
            row.append(licence if row is rows[0] else "See the first row.")
    text = StringIO(newline="")
    csv.writer(text).writerows([headings, *(map(_cell, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
