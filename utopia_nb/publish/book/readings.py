"""How much of the kit's lines each way of reading the book tells.

A *reading* is "story" (prose only), "play" or "numbers". Each
shows all that the one before it does.
"""

import re
from dataclasses import replace
from typing import Literal

from markupsafe import Markup

from utopia_nb.core.state.records import Note
from utopia_nb.story.diary.as_html import note_html
from utopia_nb.story.diary.chapter import AnyBlock, Line

Reading = Literal["story", "play", "numbers"]
READINGS: tuple[Reading, ...] = ("story", "play", "numbers")

_ARITHMETIC = {
    "roll": re.compile(r" [+−]?\d+ v [+−]?\d+(?=,)"),
    "oracle": re.compile(r", rolled \d+(?=\))"),
    "met": re.compile(r", [+−]?\d(?=\)\.)"),
}
"""By a note's kind, the part of it that only the last reading shows."""
_LENGTH = re.compile(r" after \d+ \w+")
_DIGIT, _DICE = re.compile(r"\d"), re.compile(r"\dd\d")


def reading_of(each: AnyBlock | Note) -> Reading:
    """The first reading that shows any of a block or a note."""
    if isinstance(each, Line):
        parts: list[Note | Line] = [*each.notes, *each.folded]
        return min(map(reading_of, parts), key=READINGS.index)
    # The passages of an epilogue answer its questions, and make no sense without them.
    if not isinstance(each, Note) or each.style == "reworded" or each.kind == "ending_question":
        return "story"
    if each.kind in ("dice", "ledger") or each.style == "override":
        return "numbers"
    counts = {"effect": _DIGIT, "event": _DICE}.get(each.style)
    return "numbers" if counts and each.kind != "roll" and counts.search(each.text) else "play"


def marked_note(game: str, note: Note) -> Markup:
    """A note's HTML, with its arithmetic marked."""
    html, arithmetic = note_html(game, note), _ARITHMETIC.get(note.kind)
    marked = arithmetic and arithmetic.sub(r'<span class="numbers">\g<0></span>', str(html))
    return Markup(marked) if marked else html


def without_mechanics(line: Line) -> Line | None:
    """What a story-only export keeps of a line: the events that can be told without a number."""
    notes = [kept for note in line.notes if (kept := _event(note))]
    return replace(line, notes=notes, folded=[]) if notes else None


def _event(note: Note) -> Note | None:
    if reading_of(note) == "story":
        return note
    if note.kind == "met":
        return note.model_copy(update={"text": _ARITHMETIC["met"].sub("", note.text)})
    text = _LENGTH.sub("", note.text)
    is_event = note.style not in ("effect", "warning", "override", "oracle") and note.kind != "roll"
    told = is_event and reading_of(note) == "play" and not _DIGIT.search(text)
    return note.model_copy(update={"text": text}) if told else None
