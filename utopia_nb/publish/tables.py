"""Rolls and the ledger as CSV that a spreadsheet opens safely."""

from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.work import Writing

_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠")


def csv_file(reading: BookContents, kind: str) -> Writing:
    """A row for each note of a kind. The byte-order mark tells Excel that it is UTF-8."""
    from utopia_nb.story.charts.frames import notes_frame  # pandas is slow to import.

    frame = notes_frame(reading.session, kind)
    yield 1
    frame = frame.map(_cell)
    if licence := " ".join(reading.session.game.notice):
        # A line of its own would be read as a row, or as the headings.
        if frame.empty:
            frame[licence] = None
        else:
            frame["licence"] = [licence, *["See the first row."] * (len(frame) - 1)]
    text = frame.to_csv(index=False, lineterminator="\r\n")
    return text.encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        value = " ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
