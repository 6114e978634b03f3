"""One search over the journal, the cast, and every table and content entry."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from utopia_nb.core.cast import Person, member
from utopia_nb.core.common.reference import Article
from utopia_nb.core.content import Content, sections_of
from utopia_nb.core.errors import PlayError
from utopia_nb.core.mentions import plain
from utopia_nb.core.play import Boundaries
from utopia_nb.core.session import Session
from utopia_nb.core.tables import Table
from utopia_nb.journal.excerpts import excerpt

LONGEST_QUERY = 200
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_MACHINERY = ("effects", "handler", "topics", "tag", "replaces", "covers", "heading")


class Hit(NamedTuple):
    """Something that was found: "cast", "journal" or a kind of content, and where in it."""

    source: str
    title: str
    text: str
    chapter: int | None = None
    person: str | None = None
    private: bool = False

    def quote(self, query: str) -> str:
        """The line of its text that a search found, or the whole of an article."""
        return self.text if self.source == Article.noun else excerpt(self.text, query.split()[0])


Index = list[tuple[str, Hit]]
"""Each hit, with the folded text that finds it."""


def search(session: Session, query: str) -> list[Hit]:
    """Whatever has all of these words, in any case and with or without accents.

    The cast comes first, then prose and notes from the newest back, then the game's content,
    less whatever touches a topic that the campaign leaves out.
    """
    if not isinstance(query, str) or not query.strip() or len(query) > LONGEST_QUERY:
        raise PlayError(f"Search for some words, in at most {LONGEST_QUERY} characters.")
    words = _folded(query).split()

    def has_words(text: str) -> bool:
        return all(word in text for word in words)

    def among(index: Index) -> list[Hit]:
        for word in words:
            index = [each for each in index if word in each[0]]
        return [hit for _, hit in index]

    hits = among(_campaign(session))
    left_out = frozenset(session.look().settings(Boundaries).leave_out)
    entries = among(_content(session.content, left_out))
    hits += sorted(
        entries,
        key=lambda hit: (
            hit.source == Table.noun or not has_words(_folded(hit.title)),
            hit.source != Article.noun,
        ),
    )
    return hits


_INDEXES: WeakKeyDictionary[Session, tuple[str, Index]] = WeakKeyDictionary()


def _campaign(session: Session) -> Index:
    """The cast and the journal, read again only when the save has moved on."""
    head = session.history.head
    if session not in _INDEXES or _INDEXES[session][0] != head:
        cast = [(_folded(f"{hit.title} {hit.text}"), hit) for hit in _cast(session)]
        _INDEXES[session] = head, cast + [(_folded(hit.text), hit) for hit in _journal(session)]
    return _INDEXES[session][1]


def rules_about(session: Session, query: str) -> list[Article]:
    """The articles of the reference that have all of these words, those named for them first."""
    words, play = _folded(query).split(), session.look()
    found = [
        each
        for each in session.content.all(Article)
        if play.allows(each.topics)
        and all(word in _folded(f"{each.name} {each.text} {each.ruling}") for word in words)
    ]
    return sorted(found, key=lambda each: not all(word in _folded(each.name) for word in words))


def _folded(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_ACCENTS)
    return text.casefold()


def _cast(session: Session) -> Iterator[Hit]:
    for each in session.history.state.all(Person):
        details = (each.role, *each.traits, each.want, each.secret, each.about)
        yield Hit("cast", each.name, " · ".join(filter(None, details)), person=each.id)


def _journal(session: Session) -> Iterator[Hit]:
    state, unit = session.history.state, session.game.unit.title()
    for entry in sorted(session.history.prose.entries.values(), key=lambda entry: -entry.chapter):
        text = plain(state, entry.text)
        if entry.about:
            about = member(state, entry.about)
            title = f"Notes on {about.name if about else 'someone who has gone'}"
            yield Hit("journal", title, text, None, about.id if about else None, entry.private)
        else:
            yield Hit(
                "journal", f"{unit} {entry.chapter}", text, entry.chapter, None, entry.private
            )
    for chapter in range(session.calendar.chapter, 0, -1):
        for note in reversed(state.notes(chapter)):
            yield Hit("journal", f"{unit} {chapter}", str(note.fields.get("text", "")), chapter)


@lru_cache(maxsize=4)
def _content(content: Content, left_out: frozenset[str]) -> Index:
    """Each entry and each row of a table, with the folded text that finds it."""
    found = []
    for model in sections_of(content.game).values():
        for entry in content.all(model):
            if not left_out.isdisjoint(entry.topics):
                continue
            fields = entry.model_dump(exclude={"name", "rows"}, exclude_defaults=True)
            if isinstance(entry, Article) and entry.ruling:
                fields["ruling"] = f"Our ruling: {entry.ruling}"
            text = " · ".join(_words(fields, left_out))
            hits = [(f"{entry.name} {text}", Hit(model.noun, entry.name, text))]
            if isinstance(entry, Table):
                rows = (row for row in entry.rows if left_out.isdisjoint(row.topics))
                hits += [(row.text, Hit(model.noun, entry.name, row.text)) for row in rows]
            found += [(_folded(words), hit) for words, hit in hits]
    return found


def _words(value: Any, left_out: frozenset[str]) -> Iterator[str]:
    """The text in an entry's fields, however deep, and its numbers under their names."""
    if isinstance(value, str) and value:
        yield value
    elif isinstance(value, dict) and left_out.isdisjoint(value.get("topics", ())):
        for name, inner in value.items():
            if type(inner) is int and inner:
                yield f"{name} {inner}".replace("_", " ")
            elif name not in _MACHINERY:
                yield from _words(inner, left_out)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _words(inner, left_out)
