"""A campaign's own words, ready to search. Each is read when a search first gets that far."""

from collections.abc import Iterator

from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Person, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.state import State
from utopia_nb.story.search.hits import Hit, Page, folded


def cast_page(state: State) -> Page:
    """The cast, oldest first. A secret finds its card, but is not quoted."""
    page = []
    for person in state.all(Person):
        details = person.role, *person.traits, person.want, person.about
        hit = Hit("cast", person.name, " · ".join(filter(None, details)), person=person.id)
        page.append((folded(f"{hit.title} {hit.text} {person.secret}"), hit))
    return page


def journal_pages(history: History, unit: str, last: int) -> Iterator[Page]:
    """The prose and then the notes, each from the newest chapter back."""
    for entry in sorted(history.prose.entries.values(), key=lambda e: (-e.chapter, e.order)):
        yield _entry_page(history, unit, entry.id)
    for chapter in range(last, 0, -1):
        yield _notes_page(history.state, unit, chapter)


def _as_named(history: History, _unit: str, entry_id: str) -> object:
    revision = history.prose.entries[entry_id].revision
    return (
        revision,
        history.state.pages.version,
        history.renames,
        history.state.version(Person.kind),
    )


@cached(_as_named)
def _entry_page(history: History, unit: str, entry_id: str) -> Page:
    entry = history.prose.entries[entry_id]
    text, chapter = plain(history.state, entry.text), entry.chapter
    hit = Hit("journal", f"{unit.title()} {chapter}", text, chapter, None, entry.private, entry.id)
    if entry.is_page:
        hit = hit._replace(title=entry.name, chapter=None)
    if entry.about:
        found = member(history.state, entry.about)
        name, person = (found.name, found.id) if found else ("someone who has gone", None)
        hit = hit._replace(title=f"Notes on {name}", chapter=None, person=person)
    return [(folded(text), hit)]


@cached(lambda state, _, chapter: state.version(chapter))
def _notes_page(state: State, unit: str, chapter: int) -> Page:
    title = f"{unit.title()} {chapter}"
    texts = ((note.fields["id"], note.text("text")) for note in reversed(state.notes(chapter)))
    return [(folded(text), Hit("journal", title, text, chapter, block=n)) for n, text in texts]
