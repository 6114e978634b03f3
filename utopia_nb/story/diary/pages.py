"""Pages of notes: making, renaming and deleting them, and finding what links to them.

A page is prose that has a title and is in no chapter. Whatever changes one must be called inside
`session.transaction`.
"""

from collections.abc import Iterable

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold, spelling
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.links import linking_to
from utopia_nb.core.state.mentions import with_mentions
from utopia_nb.core.state.prose import ProseEntry, new_page_id
from utopia_nb.core.state.records import Alias

LONGEST_TITLE = 200
MOST_ALIASES = 50


def pages_of(history: History, *, deleted: bool = False) -> list[ProseEntry]:
    """The pages in the order of their titles, private ones included."""
    pages = (page for page in history.prose.pages.by_id.values() if page.deleted == deleted)
    return sorted(pages, key=lambda page: fold(page.name))


def page_titled(history: History, title: str) -> ProseEntry | None:
    """The page with this title, in any case and with or without accents."""
    page = history.prose.pages.called(title)
    return page if page and fold(page.name) == fold(title) else None


def checked_title(title: object) -> str:
    """A title that a link can hold."""
    tidy = " ".join(title.split()) if isinstance(title, str) else ""
    if not fold(tidy) or len(tidy) > LONGEST_TITLE:
        raise PlayError(f"Give the page a title of 1 to {LONGEST_TITLE} characters.")
    if any(sign in tidy for sign in "[]|"):
        raise PlayError(f"A link could not hold {shorten(tidy)}. Leave out any [, ] and |.")
    return tidy


def checked_aliases(aliases: object) -> list[str]:
    """Other names that links may call a page by."""
    if not isinstance(aliases, list | tuple) or len(aliases) > MOST_ALIASES:
        raise PlayError(f"Give the page's aliases as a list of at most {MOST_ALIASES} names.")
    return list(dict.fromkeys(map(checked_title, aliases)))


def _check_free(history: History, title: str, page: ProseEntry | None = None) -> None:
    other = page_titled(history, title)
    if other and other is not page and spelling(other.name) == spelling(title):
        raise PlayError(f"There is already a page called {shorten(title)}. Choose another title.")


def add_page(
    session: Session,
    title: str,
    text: str = "",
    *,
    aliases: Iterable[str] = (),
    private: bool = False,
    **marks: object,
) -> ProseEntry:
    """Make a page from typed text. Its links may lead to pages that are made after it."""
    title, others = checked_title(title), checked_aliases([*aliases])
    _check_free(session.history, title)
    marks |= {"name": title, "private": bool(private)} | ({"aliases": others} if others else {})
    stored = with_mentions(session.history.state, text)
    return session.write(new_page_id(), session.calendar.chapter, None, stored, **marks)


def change_page(
    session: Session,
    page: ProseEntry,
    *,
    title: str | None = None,
    aliases: Iterable[str] | None = None,
    private: bool | None = None,
    deleted: bool | None = None,
    **marks: object,
) -> None:
    """Change whatever is given. A page that comes back takes a number if its title has gone."""
    history = session.history
    if title is not None:
        marks["name"] = title = checked_title(title)
        _check_free(history, title, page)
    elif deleted is False and page.deleted and page_titled(history, page.name):
        marks["name"] = free_title(history, page.name)
    if aliases is not None:
        marks["aliases"] = checked_aliases([*aliases])
    flags = {"private": private, "deleted": deleted}
    marks |= {name: bool(flag) for name, flag in flags.items() if flag is not None}
    session.write(page.id, page.chapter, page.who, page.text, **marks)


def free_title(history: History, wanted: str) -> str:
    """A title, with a number after it if a page has it already."""
    title, number = wanted, 1
    while page_titled(history, title):
        number += 1
        title = f"{wanted[: LONGEST_TITLE - 10]} {number}"
    return title


def backlinks(history: History, target_id: str) -> list[ProseEntry]:
    """The entries in sight that lead to a page, a person or "chapter:N", newest first."""
    state, left_out = history.state, history.arrangement.left_out
    ids = [target_id, *(each.duplicate for each in state.all(Alias) if each.kept == target_id)]
    found = {e.id: e for each in ids for e in linking_to(state, history.prose, each)}
    shown = (e for e in found.values() if not e.deleted and e.id not in left_out)
    return sorted(shown, key=lambda entry: (-entry.chapter, -entry.order))
