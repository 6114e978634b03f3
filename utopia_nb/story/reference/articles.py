"""The rules in the kit's own words, and the reasons for a result that point into them."""

from collections.abc import Iterator
from functools import singledispatch
from typing import NamedTuple

from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.state.records import Note


class Article(ContentEntry):
    """One entry of the rules reference."""

    section = "rules"
    noun = "rule"

    heading: str = "Homebrew"
    ruling: str = ""
    """What the kit decided where the book is unclear."""
    covers: tuple[str, ...] = ()
    """The actions that it explains, by their names in Python."""


class Reason(NamedTuple):
    """A sentence about one result, and the name of the article behind it."""

    text: str
    article: str


@singledispatch
def reasons(note: Note) -> Iterator[Reason]:
    """How a note came about. A game registers a function for each kind that needs telling."""
    return iter(())
