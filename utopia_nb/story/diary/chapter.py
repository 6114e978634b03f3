"""A chapter as a story: an ordered list of the player's passages and the kit's lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.core.state.records import Note
from utopia_nb.core.state.state import Stored


@dataclass
class Line:
    """The notes of one action, and the lines folded under them, as a fight's rounds are.

    Its id is that of its first note.
    """

    id: str
    action: str
    notes: list[Note] = field(default_factory=list)
    folded: list["Line"] = field(default_factory=list)

    def holds(self, action: str) -> bool:
        """Whether an action is this line's, or folded under it."""
        return action == self.action or any(inner.holds(action) for inner in self.folded)


@dataclass
class Story:
    """Everything that a chapter reads as."""

    heading: str
    title: ProseEntry | None
    plan: ProseEntry | None
    passages: list[ProseEntry | Line]


def story_of(session: Session, chapter: int, without: Iterable[str] = ()) -> Story:
    """A chapter as it is shown: less what is hidden or deleted, and the notes in `without`."""
    history = session.history
    title, plan = (history.prose.entries.get(named_entry(chapter, n)) for n in ("title", "plan"))
    blocks = blocks_of(session, chapter, {*without, *hidden_notes(history, chapter)})
    shown = [block for block in blocks if block.id not in history.arrangement.left_out]
    return Story(f"{session.game.unit.title()} {chapter}", title, plan, shown)


def blocks_of(
    session: Session, chapter: int, without: Iterable[str] = ()
) -> list[ProseEntry | Line]:
    """Every passage and line of a chapter in its order, whether or not it is shown."""
    history, skipped = session.history, set(without)
    lines: list[Line] = []
    holder: dict[str | None, Line] = {}
    for line_id, stored in _lines(history, chapter):
        note = stored.view(session.game.model(stored.kind))
        # A shared copy keeps a hidden line's numbers, and none of its words.
        if isinstance(note, Note) and note.text and note.id not in skipped:
            among = holder[note.under].folded if note.under in holder else lines
            if not among or among[-1].id != line_id:
                among.append(Line(line_id, line_id.rpartition(".")[0]))
            among[-1].notes.append(note)
            holder[note.id] = among[-1]
    apart = named_entry(chapter, "title"), named_entry(chapter, "plan")
    blocks: dict[str, ProseEntry | Line] = {line.id: line for line in lines}
    blocks |= {
        entry.id: entry for entry in history.prose.chapters[chapter] if entry.id not in apart
    }
    return [blocks[each] for each in history.arrangement.ordered(chapter, blocks, history.order_of)]


def hidden_notes(history: History, chapter: int) -> set[str]:
    """The ids of the notes in a chapter's hidden and deleted lines, and of those under them."""
    left_out, hidden = history.arrangement.left_out, set[str]()
    for line, stored in _lines(history, chapter) if left_out else ():
        if line in left_out or stored.fields.get("under") in hidden:
            hidden.add(stored.fields["id"])
    return hidden


def _lines(history: History, chapter: int) -> Iterator[tuple[str, Stored]]:
    """Each note, with the id of its line: the first of a run of notes by one action."""
    line_of: dict[object, str] = {}
    latest: dict[str | None, str] = {}
    for stored in history.state.notes(chapter):
        note = stored.fields["id"]
        above = line_of.get(str(stored.fields.get("under")))
        if latest.get(above, "").rpartition(".")[0] != note.rpartition(".")[0]:
            latest[above] = note
        line_of[note] = latest.setdefault(above, note)
        yield line_of[note], stored
