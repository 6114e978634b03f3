"""A campaign's words, ready to search. A chapter is read when first reached or changed."""

from collections import defaultdict
from collections.abc import Iterator

from utopia_nb.core.rules.cache import once_for_each
from utopia_nb.core.state.cast import Person, handles, member
from utopia_nb.core.state.changes import Follower
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import MENTION, ProseEntry
from utopia_nb.core.state.records import Alias
from utopia_nb.core.state.state import State
from utopia_nb.story.search.hits import Hit, Page, folded, having


class SearchIndex:
    """The cast, and a page of prose and a page of notes for each chapter."""

    def __init__(self, history: History) -> None:
        state = history.state
        self._people, self._noted = state.follow(Person.kind), state.follow_notes()
        self._written = Follower(history.written)
        self._cards: dict[str, tuple[str, Hit]] = {}
        self._cast: list[tuple[str, Hit]] | None = None
        self._entries: defaultdict[int, dict[str, ProseEntry]] = defaultdict(dict)
        for entry in history.prose.entries.values():
            self._entries[entry.chapter][entry.id] = entry
        self._prose: dict[int, Page] = {}
        self._notes: dict[int, Page] = {}
        self._named: dict[str, tuple[object, set[int]]] = {}
        """Who each id in the pages of prose stood for, and the chapters that have it."""
        self._naming: object = None

    def catch_up(self, history: History) -> None:
        """Drop the pages that have changed."""
        state = history.state
        for chapter in self._noted.news():
            self._notes.pop(chapter, None)
        for entry in map(history.prose.entries.__getitem__, self._written.news()):
            self._entries[entry.chapter][entry.id] = entry
            self._prose.pop(entry.chapter, None)
        for person_id in self._people.news():
            self._cards.pop(person_id, None)
            self._cast = None
        naming = handles(state), state.version(Alias.kind)
        if naming != self._naming:
            for each in [n for n, (was, _) in self._named.items() if was != _meant(state, n)]:
                for chapter in self._named.pop(each)[1]:
                    self._prose.pop(chapter, None)
            self._naming = naming

    def cast(self, state: State, words: list[str]) -> Iterator[Hit]:
        """The members who have all of these folded words, oldest first."""
        if self._cast is None:
            self._cards = {p.id: self._cards.get(p.id) or _card(p) for p in state.all(Person)}
            self._cast = list(self._cards.values())
        return iter(having(self._cast, words))

    def journal(self, state: State, unit: str, last: int, words: list[str]) -> Iterator[Hit]:
        """The prose that has them and then the notes, each from the newest chapter back."""
        first = words[0] if words else ""
        for chapter in sorted(self._entries, reverse=True):
            page = self._prose.get(chapter) or self._read_prose(state, unit, chapter)
            if first in page.vocabulary:
                yield from page.find(words)
        for chapter in range(last, 0, -1):
            page = self._notes.get(chapter) or self._read_notes(state, unit, chapter)
            if first in page.vocabulary:
                yield from page.find(words)

    def _read_prose(self, state: State, unit: str, chapter: int) -> Page:
        hits = []
        for entry in sorted(self._entries[chapter].values(), key=lambda entry: entry.order):
            ids = [mention["id"] for mention in MENTION.finditer(entry.text)]
            for each in filter(None, (entry.about, *ids)):
                self._named.setdefault(each, (_meant(state, each), set()))[1].add(chapter)
            text = plain(state, entry.text)
            hit = Hit(
                "journal", f"{unit.title()} {chapter}", text, chapter, None, entry.private, entry.id
            )
            if entry.about:
                person, name = _meant(state, entry.about) or (None, "someone who has gone")
                hit = hit._replace(title=f"Notes on {name}", chapter=None, person=person)
            hits.append((text, hit))
        self._prose[chapter] = Page(hits)
        return self._prose[chapter]

    def _read_notes(self, state: State, unit: str, chapter: int) -> Page:
        title = f"{unit.title()} {chapter}"
        texts = ((note.fields["id"], note.text("text")) for note in reversed(state.notes(chapter)))
        hits = ((text, Hit("journal", title, text, chapter, block=note)) for note, text in texts)
        self._notes[chapter] = Page(hits)
        return self._notes[chapter]


def _card(person: Person) -> tuple[str, Hit]:
    """A secret finds its card, but is not quoted."""
    details = person.role, *person.traits, person.want, person.about
    hit = Hit("cast", person.name, " · ".join(filter(None, details)), person=person.id)
    return folded(f"{hit.title} {hit.text} {person.secret}"), hit


def _meant(state: State, member_id: str) -> tuple[str, str] | None:
    found = member(state, member_id)
    return (found.id, found.name) if found else None


_search_index = once_for_each(SearchIndex)


def search_index(history: History) -> SearchIndex:
    """A campaign's search index, brought up to date."""
    found = _search_index(history)
    found.catch_up(history)
    return found
