"""One search over the journal, the notes, the cast, and every table and content entry."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

from utopia_nb.core.content.entries import Content, sections_of
from utopia_nb.core.content.tables import Table
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.play import Boundaries
from utopia_nb.core.session import Session
from utopia_nb.story.reference.articles import Article
from utopia_nb.story.search.hits import Hit, Page, folded, having, terms_of
from utopia_nb.story.search.search_index import captions_page, cast_page, journal_pages, notes_pages

LONGEST_QUERY = 200
_MACHINERY = ("effects", "handler", "topics", "tag", "replaces", "covers", "heading")


def search(session: Session, query: str, cells: Page | None = None) -> list[Hit]:
    """Whatever has all of these words and quoted phrases, in any case and with or without accents.

    The cast comes first, then pages and the notebook's `cells`, then the story from the newest
    back, then the game's content, less whatever touches a topic that the campaign leaves out.
    """
    return list(chain.from_iterable(searches(session, query, cells).values()))


def searches(session: Session, query: str, cells: Page | None = None) -> dict[str, Iterator[Hit]]:
    """The same by where it is found. Each looks only as far as it is read."""
    if not isinstance(query, str) or len(query) > LONGEST_QUERY or not terms_of(query):
        raise PlayError(f"Search for some words, in at most {LONGEST_QUERY} characters.")
    words, history = terms_of(query), session.history
    journal = chain([captions_page(history)], journal_pages(history, session.calendar.chapter))
    notes = chain(notes_pages(history, words), [cells or []])
    entries, tables = _content(session.content, _left_out(session))
    return {
        "cast": iter(having(cast_page(history.state), words)),
        "notes": (hit for page in notes for hit in having(page, words)),
        "journal": (hit for page in journal for hit in having(page, words)),
        "rules": iter(sorted(having(entries, words), key=lambda hit: _lacks(hit.title, words))),
        "table": iter(having(tables, words)),
    }


def rules_about(session: Session, query: str) -> list[Article]:
    """The articles of the reference that have all of these words, those named for them first."""
    words, left_out = terms_of(query), _left_out(session)
    articles = (a for a in session.content.all(Article) if left_out.isdisjoint(a.topics))
    found = having(((folded(f"{a.name} {a.text} {a.ruling}"), a) for a in articles), words)
    return sorted(found, key=lambda each: _lacks(each.name, words))


def content_at(session: Session, place: str) -> list[Hit]:
    """The entry that a hit opens, and after it any rows."""
    entries, tables = _content(session.content, _left_out(session))
    return [hit for _, hit in chain(entries, tables) if hit.place == place]


def _left_out(session: Session) -> frozenset[str]:
    return frozenset(session.look().settings(Boundaries).leave_out)


def _lacks(name: str, words: list[str]) -> bool:
    return not all(map(folded(name).__contains__, words))


@lru_cache(maxsize=4)
def _content(content: Content, left_out: frozenset[str]) -> tuple[Page, Page]:
    """The entries, the reference's first, and each table with its rows."""
    entries, tables = [], []
    for model in sorted(sections_of(content.game).values(), key=lambda each: each is not Article):
        for entry in content.all(model):
            if not left_out.isdisjoint(entry.topics):
                continue
            fields = entry.model_dump(exclude={"name", "rows"}, exclude_defaults=True)
            if isinstance(entry, Article) and entry.ruling:
                fields["ruling"] = f"Our ruling: {entry.ruling}"
            text = " · ".join(_words(fields, left_out))
            hit = Hit(model.noun, entry.name, text, f"content:{model.noun}/{entry.name}")
            own = folded(f"{entry.name} {text}"), hit
            if isinstance(entry, Table):
                rows = (row.text for row in entry.rows if left_out.isdisjoint(row.topics))
                tables += [own, *((folded(row), hit._replace(text=row)) for row in rows)]
            else:
                entries.append(own)
    return entries, tables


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
