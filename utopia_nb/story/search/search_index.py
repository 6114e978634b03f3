"""A campaign's own words, ready to search. Each is read when a search first gets that far."""

from collections.abc import Iterator

from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Link, Person, handles, member, names_version
from utopia_nb.core.state.history import History
from utopia_nb.core.state.links import chapter_target
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.state import State
from utopia_nb.story.pictures.reading import is_public_picture, is_shown
from utopia_nb.story.search.hits import Hit, Page, folded


@cached(lambda state: (names_version(state), state.version(Link.kind)))
def cast_page(state: State) -> Page:
    """The cast and then their ties, oldest first. A secret finds its card, but is not quoted."""
    page, names = [], handles(state).of
    for person in state.all(Person):
        text = " · ".join(filter(None, (person.role, *person.traits, person.want, person.about)))
        hit = Hit("cast", person.name, text, f"person:{person.id}", people=(person.id,))
        page.append((folded(f"{hit.title} {hit.text} {person.secret}"), hit))
    for link in state.all(Link):
        if link.source in names and link.target in names:
            ends = link.source, link.target
            text = f"{names[link.source]} → {link.label or 'knows'} → {names[link.target]}"
            hit = Hit("tie", names[link.source], text, f"person:{link.source}", people=ends)
            page.append((folded(text.replace("→", " ")), hit))
    return page


def entry_title(history: History, entry: ProseEntry) -> str:
    """Where an entry is, in words: a page's title, "Week 3" or "Notes on Kai"."""
    if entry.about:
        found = member(history.state, entry.about)
        return f"Notes on {found.name if found else 'someone who has gone'}"
    return entry.name if entry.is_page else chapter_target(history.state, entry.chapter).name


def entry_place(entry: ProseEntry) -> str:
    """What the pane opens to show an entry."""
    if entry.about:
        return f"person:{entry.about}"
    return entry.id if entry.is_page else f"chapter:{entry.chapter}/{entry.id}"


def notes_pages(history: History, terms: list[str]) -> Iterator[Page]:
    """The pages of notes, first those whose titles have all of these terms."""
    pages = (each for each in history.prose.pages.by_id.values() if not each.deleted)
    for page in sorted(pages, key=lambda page: not all(map(folded(page.name).__contains__, terms))):
        yield _entry_page(history, page.id)


def journal_pages(history: History, last: int) -> Iterator[Page]:
    """The prose and then the kit's lines, each from the newest chapter back."""
    left_out = history.arrangement.left_out
    for entry in sorted(history.prose.entries.values(), key=lambda e: (-e.chapter, e.order)):
        if not entry.is_page and entry.id not in left_out:
            yield _entry_page(history, entry.id)
    for chapter in range(last, 0, -1):
        yield _lines_page(history.state, chapter)


def captions_page(history: History) -> Page:
    """The captions of the pictures that the player can see, newest first."""
    pictures = (each for each in reversed(history.pictures.all.values()) if each.caption)
    hits = (_caption_hit(history, each) for each in pictures if is_shown(history, each))
    return [(folded(hit.text), hit) for hit in hits]


def _caption_hit(history: History, picture: Picture) -> Hit:
    """One in a story opens in its place, and any other on its own."""
    private = not is_public_picture(history, picture)
    hit = Hit("picture", "A picture", picture.caption, f"picture:{picture.id}", private=private)
    if chapter := picture.chapter:
        title = chapter_target(history.state, chapter).name
        return hit._replace(title=title, place=f"chapter:{chapter}/{picture.id}", chapter=chapter)
    if bearer := member(history.state, picture.on):
        return hit._replace(title=bearer.name, people=(bearer.id,))
    return hit


def _as_named(history: History, entry_id: str) -> object:
    state, entry = history.state, history.prose.entries[entry_id]
    names = (state.pages.version, state.version(Person.kind)) if "[" in entry.text else None
    return entry.revision, history.renames, names, entry.about and names_version(state)


@cached(_as_named)
def _entry_page(history: History, entry_id: str) -> Page:
    entry = history.prose.entries[entry_id]
    text, about = plain(history.state, entry.text, private=True), entry.about
    person = about and member(history.state, about)
    hit = Hit(
        "page" if entry.is_page else "journal",
        entry_title(history, entry),
        text,
        entry_place(entry),
        chapter=None if about or entry.is_page else entry.chapter,
        people=(person.id,) if person else (),
        private=entry.private,
        block=entry.id,
    )
    return [(folded(" ".join([entry.name * entry.is_page, *entry.aliases, text])), hit)]


@cached(lambda state, chapter: state.version(chapter))
def _lines_page(state: State, chapter: int) -> Page:
    title = chapter_target(state, chapter).name
    texts = ((note.fields["id"], note.text("text")) for note in reversed(state.notes(chapter)))
    return [
        (folded(text), Hit("journal", title, text, f"chapter:{chapter}/{n}", chapter, block=n))
        for n, text in texts
    ]
