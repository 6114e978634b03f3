"""The kit's lines: which notes make one, and how the rounds of a fight fold under its heading."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TypeVar

from utopia_nb.core.session import Session
from utopia_nb.core.state.corrections import Correction, net_of
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Note
from utopia_nb.core.state.state import State, Stored

T = TypeVar("T")
_CONTINUED = "+"


@dataclass
class Line:
    """The notes of one action, and the lines folded under them, as a fight's rounds are.

    Its id is that of its first note. The entry with the same id, if any, rewords it.
    """

    id: str
    action: str
    notes: list[Note]
    under: str | None = None
    rewording: ProseEntry | None = None
    folded: list["Line"] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Its own words, without those of the lines under it."""
        return " · ".join(note.text for note in self.notes)

    @property
    def continues(self) -> bool:
        """Whether it only captions rounds that stand apart from their heading."""
        return self.id.endswith(_CONTINUED)

    @property
    def ids(self) -> list[str]:
        """The ids by which the save knows it and the lines under it, in order."""
        inner = [each for line in self.folded for each in line.ids]
        return inner if self.continues else [self.id, *inner]


def notes_by_line(history: History, chapter: int) -> Iterator[list[Stored]]:
    """A chapter's notes, a line at a time. A shared copy divides them in the same places."""
    line: list[Stored] = []
    for note in history.state.notes(chapter):
        if line and not _goes_on(history, line[-1], note):
            yield line
            line = []
        line.append(note)
    if line:
        yield line


def _goes_on(history: History, last: Stored, note: Stored) -> bool:
    """A line holds one action or a run of corrections, until the player writes or arranges."""
    return (
        (last.made.action == note.made.action or (_corrects(last) and _corrects(note)))
        and last.fields.get("under") == note.fields.get("under")
        and not history.arrangement.edited_between(last.order, note.order)
    )


def _corrects(note: Stored) -> bool:
    return note.kind == Correction.kind and "subject" in note.fields


def lines_of(session: Session, chapter: int, without: Container[str] = ()) -> Iterator[Line]:
    """A chapter's lines, unfolded, less the notes in `without`.

    A reworded line is left out only if its new words are private as well.
    """
    history = session.history
    for stored in notes_by_line(history, chapter):
        line_id, under = stored[0].fields["id"], stored[0].fields.get("under")
        entry = history.prose.entries.get(line_id)
        if not (entry and entry.text):
            if notes := own_notes(session, [s for s in stored if s.fields["id"] not in without]):
                yield Line(line_id, stored[-1].made.action, notes, under)
        elif not (entry.private and line_id in without):
            note = Note(id=line_id, text=plain(history.state, entry.text), style="reworded")
            yield Line(line_id, stored[-1].made.action, [note], under, entry)


def own_notes(session: Session, stored: list[Stored]) -> list[Note]:
    """A line's notes in the kit's words. A shared copy has none of a hidden line's."""
    notes: list[Note] = []
    for correcting, run in groupby(stored, _corrects):
        views = (s.view(Correction if correcting else session.game.model(s.kind)) for s in run)
        told = [note for note in views if isinstance(note, Note) and note.text]
        notes += net_of(n for n in told if isinstance(n, Correction)) if correcting else told
    return notes


def folded(state: State, blocks: Iterable[T | Line], hidden: Container[str] = ()) -> list[T | Line]:
    """Blocks with each line folded under its heading, where nothing else stands between them.

    Rounds that come after a passage fold under a caption. A `hidden` line never folds with another.
    """
    story: list[T | Line] = []
    headings: dict[str | None, tuple[Line, Note]] = {}
    reached: dict[str | None, Line] = {}
    """The lines that the next could fold under, by the ids of their notes."""
    captions: defaultdict[str | None, list[Line]] = defaultdict(list)
    was_hidden = False
    for block in blocks:
        if not isinstance(block, Line):
            story.append(block)
            reached = {}
            continue
        line, is_hidden = replace(block, folded=[]), block.id in hidden
        if line.under not in reached or is_hidden != was_hidden:
            reached = {}
            if line.under in headings:
                reached[line.under] = caption = Line(line.id + _CONTINUED, line.action, [])
                captions[line.under].append(caption)
                story.append(caption)
        (reached[line.under].folded if reached else story).append(line)
        was_hidden = is_hidden
        for note in line.notes:
            reached[note.id] = line
            if not is_hidden and not line.rewording:
                headings[note.id] = line, note
    for under, lines in captions.items():
        _caption(state, *headings[under], lines)
    return story


def _caption(state: State, line: Line, heading: Note, captions: list[Line]) -> None:
    """A heading comes to tell the result, which belongs over the last rounds and not the first."""
    stored = state.stored(heading.id)
    at_first = (d.fact["fields"] for d in stored.facts() if d.action == stored.made.action)
    opening = state.wordings.resolved([each["text"] for each in at_first if "text" in each][-1])
    line.notes = [_saying(n, opening) if n is heading else n for n in line.notes]
    continued = f"{opening.removesuffix(' begins')} (continued)"
    for caption in captions:
        ends = caption is captions[-1] and heading.text != opening
        caption.notes = [heading if ends else _saying(heading, continued)]


def _saying(note: Note, text: str) -> Note:
    return note.model_copy(update={"text": text})
