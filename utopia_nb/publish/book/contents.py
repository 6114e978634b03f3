"""A campaign laid out for reading, as the book and the Markdown both tell it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.records import Protagonist
from utopia_nb.publish.book.cast import Portrait, portraits
from utopia_nb.publish.book.readings import without_mechanics
from utopia_nb.publish.notebook.own_cells import OwnCells
from utopia_nb.story.cast.sphere import sphere_graph
from utopia_nb.story.diary.chapter import AnyBlock, Line, story_of
from utopia_nb.story.markup import prose_html

if TYPE_CHECKING:
    from utopia_nb.story.cast.sphere import Graph

OWN_CONTENT = (
    "The oracle, its tables and what the world does unasked are the kit's own (not from the book)."
)
"""An export says this once, and never on the lines themselves."""


class BookChapter(NamedTuple):
    """A chapter's story, and the notebook's Markdown that follows it."""

    number: int
    heading: str
    title: str
    plan: str
    passages: list[AnyBlock]
    own_cells: list[str]


@dataclass
class BookContents:
    """A campaign that has been cleaned, unless it is for a backup."""

    session: Session
    own_cells: OwnCells
    mechanics: bool = True

    @property
    def names(self) -> str:
        """Who it follows."""
        return ", ".join(each.name for each in self.session.history.state.all(Protagonist))

    @property
    def length(self) -> str:
        """How many chapters have been played."""
        calendar = self.session.calendar
        return plural(max(1, len(calendar.numbers) - (not calendar.begun)), self.session.game.unit)

    @property
    def byline(self) -> str:
        """Who it follows, in which game and for how long."""
        return " · ".join(filter(None, [self.names, self.length, self.session.game.title]))

    @property
    def epilogue(self) -> int | None:
        """The number of the chapter that follows the story's end, if it has ended."""
        calendar = self.session.calendar
        return calendar.chapter if calendar.ended and not calendar.begun else None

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
        return prose_html(self.session.history.state, text, links=True, missing=False)

    def chapters(self) -> Iterator[tuple[float, BookChapter]]:
        """Each chapter with something to read, and the share of them that it completes."""
        state, numbers = self.session.history.state, self.numbers
        for done, number in enumerate(numbers, 1):
            story = story_of(self.session, number)
            title, plan = (plain(state, e.text) if e else "" for e in (story.title, story.plan))
            passages = [kept for each in story.passages if (kept := self._told(each))]
            own_cells = self.own_cells.texts(number)
            if title or plan or passages or own_cells:
                heading = "Epilogue" if number == self.epilogue else story.heading
                chapter = BookChapter(number, heading, title, plan, passages, own_cells)
                yield done / len(numbers), chapter

    def cast(self) -> list[Portrait]:
        """Everyone met, and what became of them."""
        return portraits(self.session, self.plays, numbers=self.mechanics)

    def _told(self, block: AnyBlock) -> AnyBlock | None:
        return without_mechanics(block) if isinstance(block, Line) and not self.mechanics else block
