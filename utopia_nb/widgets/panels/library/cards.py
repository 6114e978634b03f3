"""What the start page's templates lay out."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.installed import game_titles
from utopia_nb.publish.library.listing import Listing, Place, Summary
from utopia_nb.widgets.ui_state import PanelState

_MOST_NAMES = 4
_HEADINGS = {
    "playing": "Carry on",
    "over": "Finished",
    "unopened": "Not opened yet",
    "archive": "Archive",
    "deleted": "Deleted",
}
_MOVES: dict[Place, tuple[tuple[str, Place], ...]] = {
    "library": (("Archive", "archive"), ("Delete", "deleted")),
    "archive": (("Bring back", "library"), ("Delete", "deleted")),
    "deleted": (("Bring back", "library"),),
}


class LibraryState(PanelState, name="library", shared=True):
    """The campaign whose card shows its other buttons, and whether it is being renamed."""

    managed: str = ""
    renaming: bool = False


class Example(NamedTuple):
    """An example campaign, with its notebook's heading and first paragraph."""

    file: str
    title: str
    about: str


class Lesson(NamedTuple):
    """One lesson of a course."""

    name: str
    title: str
    about: str
    done: bool


class Course(NamedTuple):
    """The lessons of one game."""

    game: str
    minutes: int
    lessons: list[Lesson]


@dataclass(frozen=True)
class Card:
    """One campaign."""

    listing: Listing
    managed: bool
    renaming: bool
    shows_file: bool
    """Its title alone would not tell it from another."""

    @property
    def reading(self) -> bool:
        """Whether its save has yet to be read."""
        return not (self.listing.summary or self.listing.problem or self.listing.unopened)

    @property
    def game(self) -> str:
        """Its game's name, which picks its colour."""
        return self.listing.summary.game if self.listing.summary else ""

    @property
    def progress(self) -> str:
        """'Week 7', or 'Ended in week 6'."""
        if not (summary := self.listing.summary):
            return "Reading…" if self.reading else ""
        chapter = f"{summary.unit} {summary.chapter}"
        return f"Ended in {chapter}" if summary.ended else chapter.capitalize()

    @property
    def cast(self) -> str:
        """Who is in play, and what became of the others."""
        return _cast(self.listing.summary) if self.listing.summary else ""

    @property
    def footnote(self) -> str:
        """Its game and when it was last played."""
        listing = self.listing
        if listing.unopened:
            return f"In {listing.file}. Opening it runs none of that notebook’s code."
        parts = (
            game_titles().get(self.game),
            _when(listing.played),
            self.shows_file and listing.file,
        )
        return " · ".join(part for part in parts if part)

    @property
    def warning(self) -> str:
        """Why it does not open, or which of its campaign's saves it has parted from."""
        if self.listing.problem or not self.listing.diverged_from:
            return self.listing.problem
        return (
            f"This save and {' and '.join(self.listing.diverged_from)} have diverged: each has play"
            " that the other lacks. Open both, carry on in one, and archive the other."
        )

    @property
    def opens(self) -> dict[str, Any]:
        """The intent that opens it."""
        file = self.listing.file
        return (
            {"do": "receive", "name": file}
            if self.listing.unopened
            else {"do": "open", "file": file}
        )

    @property
    def moves(self) -> tuple[tuple[str, Place], ...]:
        """The label of each button that moves it, and where to."""
        return _MOVES[self.listing.place]


class Group(NamedTuple):
    """A heading and its campaigns. Those that are put away are folded."""

    key: str
    heading: str
    put_away: bool
    cards: list[Card]


def groups_of(listings: list[Listing], state: LibraryState) -> list[Group]:
    """The groups that have a campaign in them."""
    titles = Counter((each.place, each.title) for each in listings)
    cards: dict[str, list[Card]] = {key: [] for key in _HEADINGS}
    for each in listings:
        managed = state.managed == each.file
        shows_file = managed or titles[each.place, each.title] > 1 or bool(each.diverged_from)
        card = Card(each, managed, managed and state.renaming, shows_file)
        cards[_group(each)].append(card)
    return [
        Group(key, heading, key in ("archive", "deleted"), cards[key])
        for key, heading in _HEADINGS.items()
        if cards[key]
    ]


def _group(listing: Listing) -> str:
    if listing.place != "library":
        return listing.place
    if listing.unopened:
        return "unopened"
    return "over" if listing.summary and listing.summary.is_over else "playing"


def _cast(summary: Summary) -> str:
    names = [
        *summary.characters,
        *(f"{name} (retired)" for name in summary.retired),
        *(f"{name} (dead)" for name in summary.dead),
    ]
    more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more or "No character yet"


def _when(timestamp: float) -> str:
    day = date.fromtimestamp(timestamp)
    days = (date.today() - day).days
    if days < 2:
        return "yesterday" if days == 1 else "today"
    return f"{plural(days, 'day')} ago" if days < 30 else f"{day.day} {day:%B %Y}"
