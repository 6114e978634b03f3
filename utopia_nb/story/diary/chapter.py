"""A chapter as a story: the player's passages and pictures and the kit's lines, in order."""

from collections.abc import Container
from dataclasses import dataclass

from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.story.diary.lines import Line as Line
from utopia_nb.story.diary.lines import folded, lines_of, notes_by_line

AnyBlock = ProseEntry | Line | Picture


@dataclass
class Story:
    """Everything that a chapter reads as."""

    heading: str
    title: ProseEntry | None
    plan: ProseEntry | None
    passages: list[AnyBlock]


def story_of(session: Session, chapter: int, without: Container[str] = ()) -> Story:
    """A chapter as it is shown: less what is hidden or empty, and the notes in `without`."""
    history = session.history
    title, plan = (history.prose.entries.get(named_entry(chapter, n)) for n in ("title", "plan"))
    blocks = blocks_of(session, chapter, without)
    shown = (b for b in blocks if b.id not in history.arrangement.left_out and not is_empty(b))
    heading = f"{session.game.unit.title()} {chapter}"
    return Story(heading, title, plan, folded(history.state, shown))


def blocks_of(session: Session, chapter: int, without: Container[str] = ()) -> list[AnyBlock]:
    """Every block of a chapter in its order and unfolded, whether or not it is shown."""
    history = session.history
    blocks: dict[str, AnyBlock] = {line.id: line for line in lines_of(session, chapter, without)}
    blocks |= {entry.id: entry for entry in passages_of(history, chapter)}
    blocks |= {picture.id: picture for picture in history.pictures.chapters[chapter]}
    return [blocks[each] for each in history.arrangement.ordered(chapter, blocks, history.order_of)]


def passages_of(history: History, chapter: int) -> list[ProseEntry]:
    """The entries that are blocks. A rewording becomes one if Undo takes its line away."""
    apart = named_entry(chapter, "title"), named_entry(chapter, "plan")
    entries = history.prose.chapters[chapter]
    return [entry for entry in entries if entry.id not in apart and not history.state.has(entry.id)]


def is_empty(block: AnyBlock) -> bool:
    """Whether it is a passage with no words."""
    return isinstance(block, ProseEntry) and not block.text.strip()


def ids_of(block: AnyBlock) -> list[str]:
    """The ids by which the save knows a block, and any lines that are folded under it."""
    return block.ids if isinstance(block, Line) else [block.id]


def hidden_notes(history: History, chapter: int) -> set[str]:
    """The ids of the notes whose words a chapter has lost, to a line's hiding or rewording."""
    left_out = history.arrangement.left_out
    reworded = {e.id for e in history.prose.chapters[chapter] if e.text and history.state.has(e.id)}
    return {
        note.fields["id"]
        for line in (notes_by_line(history, chapter) if left_out or reworded else ())
        if line[0].fields["id"] in left_out or line[0].fields["id"] in reworded
        for note in line
    }
