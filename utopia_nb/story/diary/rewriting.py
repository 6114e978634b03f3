"""Splitting and joining passages, and putting the kit's lines in the player's own words."""

import re
from collections.abc import Callable

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import new_id
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import with_mentions
from utopia_nb.core.state.prose import ProseEntry, references_in
from utopia_nb.core.state.state import Stored
from utopia_nb.story.diary.lines import notes_by_line, own_notes
from utopia_nb.story.diary.public import notes_on_private_people


def stored_offset(text: str, offset: int, shown: Callable[[str], str]) -> int:
    """Where a place in some prose as it is `shown` falls in its stored text, outside any link."""
    for found in references_in(text):
        if offset <= found.start():
            break
        length = len(shown(found[0]))
        if offset < found.start() + length:
            return found.start()
        offset += len(found[0]) - length
    return offset


def split(session: Session, passage: ProseEntry, at: int, **marks: object) -> ProseEntry:
    """Cut a passage in two at a place in its stored text, and return the second part."""
    _check_shown(session.history, passage)
    first, second = passage.text[: max(0, at)].rstrip(), passage.text[at:].lstrip()
    if not (first and second):
        raise PlayError("Split a passage where it has words on both sides.")
    chapter, who = passage.chapter, passage.who
    # The second part is saved first, so that a crash between the two steps loses no word.
    added = session.write(
        new_id(), chapter, who, second, after=passage.id, private=passage.private, **marks
    )
    session.write(passage.id, chapter, who, first)
    _hand_on_pictures(session, passage, added)
    return added


def join(session: Session, first: ProseEntry, second: ProseEntry, **marks: object) -> None:
    """Move one passage's words to the end of another."""
    if first is second or first.chapter != second.chapter:
        raise PlayError(f"Join two different passages of one {session.game.unit}.")
    if first.private != second.private:
        raise PlayError("One of those passages is private. Make both private, or neither, first.")
    _check_shown(session.history, first)
    _check_shown(session.history, second)
    text = f"{first.text.rstrip()}\n\n{second.text.lstrip()}"
    session.write(first.id, first.chapter, first.who, text, **marks)
    session.write(second.id, second.chapter, second.who, "")
    _hand_on_pictures(session, second, first)


def _hand_on_pictures(session: Session, old: ProseEntry, new: ProseEntry) -> None:
    """The pictures on a passage also turn private with the one that its words have gone to."""
    for picture in list(session.history.pictures.on_passage.get(old.id, ())):
        session.append("picture", {"picture": picture, "passage": new.id})


def _check_shown(history: History, passage: ProseEntry) -> None:
    if passage.id in history.arrangement.left_out:
        raise PlayError("That passage is hidden or deleted. Bring it back first.")


def reword(session: Session, line: str, typed: str, **marks: object) -> None:
    """Give a line new words, or with none its own back. A private line stays private."""
    history = session.history
    note, entry = history.state.stored(line), history.prose.entries.get(line)
    if not (entry and entry.text):
        marks["private"] = is_about_someone_private(history, line)
    text = with_mentions(history.state, typed.strip(), entry.text if entry else "")
    session.write(line, note.chapter or 0, note.fields["who"], text, **marks)


def is_about_someone_private(history: History, line: str) -> bool:
    """Whether the kit's words for a line are private."""
    notes = _notes_in(history, line)
    private = notes_on_private_people(history, notes[0].chapter or 0)
    return any(note.fields["id"] in private for note in notes)


def _notes_in(history: History, line: str) -> list[Stored]:
    first = history.state.stored(line)
    return next(notes for notes in notes_by_line(history, first.chapter or 0) if notes[0] is first)


def own_words(session: Session, line: str) -> str:
    """A line as the kit worded it, with an `@` before each name so that it follows a rename."""
    history = session.history
    text = " · ".join(each.text for each in own_notes(session, _notes_in(history, line)))
    known = handles(history.state).ids
    names = sorted((n for n in known if n in text and f"{n} (2)" not in known), key=len)
    pattern = rf"(?<![\w@])(?:{'|'.join(map(re.escape, reversed(names)))})(?!\w)"
    return re.sub(pattern, r"@\g<0>", text) if names else text
