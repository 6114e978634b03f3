"""What a search finds, and how words and quoted phrases are matched."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from utopia_nb.core.names import respelt, unaccented
from utopia_nb.story.reference.articles import Article
from utopia_nb.story.search.excerpts import excerpt_at

T = TypeVar("T")

_TERM = re.compile(r'["“”„]([^"“”„]*)["“”„]?|([^\s"“”„]+)')
_EMPHASIS = str.maketrans("", "", "*`")


class Hit(NamedTuple):
    """Something that was found: "cast", "journal" or a kind of content, and where in it."""

    source: str
    title: str
    text: str
    place: str
    """What the pane opens to show it in full, such as "chapter:3/BLOCK"."""
    chapter: int | None = None
    people: tuple[str, ...] = ()
    """The ids of those whom it is about."""
    private: bool = False
    block: str = ""
    """The id of the entry or the note that it is in."""

    def quote(self, query: str) -> str:
        """The line of its text that a search found, or the whole of an article."""
        if self.source == Article.noun:
            return self.text
        longest = sorted(terms_of(query), key=len)[-1:]
        return excerpt_at(self.text, next(spans(self.text, longest), (0, 0))[0])


Page = list[tuple[str, Hit]]
"""Some hits, each after the folded text that finds it."""


def _bare(text: str) -> str:
    return unaccented(text).casefold().translate(_EMPHASIS)


def folded(text: str) -> str:
    """A text without its case, accents, emphasis and line breaks."""
    return " ".join(_bare(text).split())


def terms_of(query: str) -> list[str]:
    """The words and the quoted phrases of a query, folded."""
    terms = (folded(phrase or word) for phrase, word in _TERM.findall(query))
    return list(dict.fromkeys(filter(None, terms)))


def spans(text: str, terms: list[str]) -> Iterator[tuple[int, int]]:
    """Where in a text, as it is written, each of these terms starts and ends."""
    if not terms:
        return
    longest_first = sorted(terms, key=len, reverse=True)
    wanted = "|".join(r"\s+".join(map(re.escape, term.split())) for term in longest_first)
    bare, offsets = respelt(text, _bare)
    for found in re.finditer(wanted, bare):
        end = max(bisect_left(offsets, found.end()), bisect_right(offsets, found.end()) - 1)
        yield bisect_right(offsets, found.start()) - 1, end


def having(found: Iterable[tuple[str, T]], terms: list[str]) -> list[T]:
    """The things whose folded text has all of these terms."""
    for term in terms:
        found = [each for each in found if term in each[0]]
    return [thing for _, thing in found]
