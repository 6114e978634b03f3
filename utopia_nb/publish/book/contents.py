"""A campaign laid out for reading, as the book and the Markdown both tell it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from utopia_nb.core.names import plural, signed
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Link, Person, member
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Note, Protagonist
from utopia_nb.publish.notebook.own_cells import OwnCells
from utopia_nb.story.cast.card import mentions_of, notes_on
from utopia_nb.story.cast.sphere import sphere_graph
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.markup import prose_html

if TYPE_CHECKING:
    from utopia_nb.story.cast.sphere import Graph

_MECHANICAL_KINDS = ("roll", "dice", "ledger")
_MECHANICAL_STYLES = ("effect", "warning", "override", "oracle")


class BookChapter(NamedTuple):
    """A chapter's story, and the notebook's Markdown that follows it."""

    number: int
    heading: str
    title: str
    plan: str
    passages: list[ProseEntry | Line]
    own_cells: list[str]


class Portrait(NamedTuple):
    """What a reader is told of a member of the cast."""

    person: Person
    about: str
    standings: list[str]
    ties: list[str]
    notes: str
    chapters: list[int]


@dataclass
class BookContents:
    """A campaign that has been cleaned, unless it is for a backup."""

    session: Session
    own_cells: OwnCells
    mechanics: bool = True

    @property
    def byline(self) -> str:
        """Who it follows, in which game and for how long."""
        session = self.session
        names = ", ".join(each.name for each in session.history.state.all(Protagonist))
        calendar = session.calendar
        length = plural(max(1, len(calendar.numbers) - (not calendar.begun)), session.game.unit)
        return " · ".join(filter(None, [names, length, session.game.title]))

    @property
    def plays(self) -> list[tuple[str, Play]]:
        """The name and read-only play of each character in play, or else of the retired."""
        session, state = self.session, self.session.history.state
        characters = session.present() or state.all(Protagonist)
        return [(c.name, session.game.play(state, session.pack_folder, c.id)) for c in characters]

    @property
    def graph(self) -> "Graph":
        """The network as the first of them sees it."""
        return sphere_graph(self.plays[0][1] if self.plays else self.session.look())

    @property
    def numbers(self) -> list[int]:
        """The chapters that anything happened or was written in, and the current one."""
        known = {
            *self.session.history.touched,
            *self.own_cells.cells,
            self.session.calendar.chapter,
        }
        return sorted(number for number in known if number >= self.session.calendar.first)

    def prose(self, text: str) -> str:
        """Stored prose as HTML, whose mentions lead to the cast."""
        return prose_html(self.session.history.state, text, links=True)

    def chapters(self) -> Iterator[tuple[float, BookChapter]]:
        """Each chapter with something to read, and the share of them that it completes."""
        state, numbers = self.session.history.state, self.numbers
        for done, number in enumerate(numbers, 1):
            story = story_of(self.session, number)
            title, plan = (plain(state, e.text) if e else "" for e in (story.title, story.plan))
            passages = [kept for each in story.passages if (kept := self._told(each))]
            own_cells = self.own_cells.texts(number)
            if title or plan or passages or own_cells:
                chapter = BookChapter(number, story.heading, title, plan, passages, own_cells)
                yield done / len(numbers), chapter

    def cast(self) -> list[Portrait]:
        """Everyone met, in alphabetical order."""
        history, state = self.session.history, self.session.history.state
        ties: dict[str, list[str]] = {}
        for link in state.all(Link):
            if target := member(state, link.target):
                ties.setdefault(link.source, []).append(f"{link.label} → {target.name}".strip())
        plays = self.plays
        portraits = []
        for person in sorted(state.all(Person), key=lambda each: each.name.casefold()):
            category = person.category if person.category != "person" else ""
            about = [category, person.role, person.pronouns, ", ".join(person.traits)]
            standings = [
                f"{signed(play.reputation(person))} with {name}"
                for name, play in plays
                if self.mechanics and play.who in person.reputations
            ]
            notes = notes_on(history, person.id)
            mentions = {
                e.chapter for e in mentions_of(history, person.id) if not (e.about or e.is_page)
            }
            portraits.append(
                Portrait(
                    person,
                    " · ".join(filter(None, about)),
                    standings,
                    ties.get(person.id, []),
                    "\n\n".join(entry.text for entry in notes if entry.text),
                    sorted(mentions),
                )
            )
        return portraits

    def _told(self, passage: ProseEntry | Line) -> ProseEntry | Line | None:
        if not isinstance(passage, Line) or self.mechanics:
            return passage
        notes = [note for note in passage.notes if not _is_mechanical(note)]
        return replace(passage, notes=notes, folded=[]) if notes else None


def _is_mechanical(note: Note) -> bool:
    return note.kind in _MECHANICAL_KINDS or note.style in _MECHANICAL_STYLES
