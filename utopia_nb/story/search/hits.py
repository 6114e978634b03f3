"""What a search finds, and how words are matched."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from utopia_nb.story.reference.articles import Article
from utopia_nb.story.search.excerpts import excerpt

T = TypeVar("T")

_ACCENTS = dict.fromkeys(range(0x300, 0x370))


class Hit(NamedTuple):
    """Something that was found: "cast", "journal" or a kind of content, and where in it."""

    source: str
    title: str
    text: str
    chapter: int | None = None
    person: str | None = None
    private: bool = False
    block: str = ""
    """The id of the entry or the note that it is in."""

    def quote(self, query: str) -> str:
        """The line of its text that a search found, or the whole of an article."""
        return self.text if self.source == Article.noun else excerpt(self.text, query.split()[0])


Page = list[tuple[str, Hit]]
"""Some hits, each after the folded text that finds it."""


def folded(text: str) -> str:
    """A text without its case and accents."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_ACCENTS)
    return text.casefold()


def having(found: Iterable[tuple[str, T]], words: list[str]) -> list[T]:
    """The things whose folded text has all of these words."""
    for word in words:
        found = [each for each in found if word in each[0]]
    return [thing for _, thing in found]
