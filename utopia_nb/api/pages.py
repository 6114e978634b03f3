"""Pages of notes, from Python."""

from collections.abc import Sequence
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold, spelling
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.links import targets_in
from utopia_nb.core.state.mentions import editable, with_current_names, with_mentions
from utopia_nb.core.state.prose import ProseEntry, page_print
from utopia_nb.story.diary.pages import (
    add_page,
    backlinks,
    change_page,
    checked_aliases,
    checked_title,
    page_titled,
)
from utopia_nb.story.diary.public import is_public
from utopia_nb.story.search.search_index import entry_title


class Page(Playable):
    """A page of notes. Undo passes over whatever is done to it."""

    def __init__(self, session: Session, page_id: str) -> None:
        self._session, self.id = session, page_id

    @property
    def _entry(self) -> ProseEntry:
        then = seen(self._session).history.prose.entries.get(self.id)
        return then or self._session.history.prose.entries[self.id]

    @property
    def title(self) -> str:
        """What it is called."""
        return self._entry.name

    @property
    def text(self) -> str:
        """Its Markdown, with links and mentions under today's names."""
        state, entry = seen(self._session).history.state, self._entry
        return editable(
            state, entry.text if entry.private else with_current_names(state, entry.text)
        )

    @property
    def aliases(self) -> list[str]:
        """The other names that a link may call it by."""
        return list(self._entry.aliases)

    @property
    def private(self) -> bool:
        """Whether it is kept out of everything shared or exported."""
        return self._entry.private

    @property
    def links(self) -> list[str]:
        """The names of the public pages, people and chapters that it leads to."""
        targets = targets_in(seen(self._session).history.state, self._entry.text)
        return list(dict.fromkeys(each.name for each in targets if not each.private))

    @property
    def backlinks(self) -> list[str]:
        """Where public text links to it, such as "Week 3" or another page's title."""
        history = seen(self._session).history
        entries = (each for each in backlinks(history, self.id) if is_public(history, each))
        return list(dict.fromkeys(entry_title(history, each) for each in entries))

    def rename(self, title: str) -> None:
        """Give it another title. Every link follows."""
        self._change(title=checked_title(title))

    def make_private(self) -> None:
        """Keep it, and its title in links to it, out of everything shared or exported."""
        self._change(private=True)

    def make_public(self) -> None:
        """Let it be shared."""
        self._change(private=False)

    def delete(self) -> None:
        """Take it out of the notes and of shared copies, until it is restored."""
        self._change(deleted=True)

    def restore(self) -> None:
        """Bring it back, with its links."""
        self._change(deleted=False)

    def _change(self, **changes: Any) -> None:
        session, call = self._session, fingerprint("page", self.id, changes)
        run = run_of(session)
        with run.calling(session, "page", call):
            index, made = recorded(session.history), run.counts[call, ""]
            earlier = index.calls.get(call, {}).get("", [])
            if made < len(earlier):
                run.reach(index.positions[earlier[made]])
            else:
                change_page(session, session.history.prose.entries[self.id], **changes, call=call)
            run.counts[call, ""] += 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Page) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        """A cell's output is saved in the notebook, so it names only a page that is public."""
        today = self._session.history.prose.entries[self.id]
        if today.private or today.deleted:
            return f"<A {'private' if today.private else 'deleted'} page>"
        return f"<Page {today.name!r}>"


def page_call(
    session: Session, title: str, text: str | None, private: bool, aliases: Sequence[str] | None
) -> Page:
    """Write the page with a title, unless some page has been given this title and text before."""
    title, others = checked_title(title), None if aliases is None else checked_aliases(aliases)
    if not isinstance(text, str | None):
        raise PlayError('Give the page a title and its text: page("The Herons", "A gang.").')
    run, words = run_of(session), page_print(title, text)
    given = [words, *["private=True"] * bool(private), *[fingerprint(others)] * bool(others)]
    with run.calling(session, "write", "page", given):
        history, index = session.history, recorded(session.history)
        bearers = history.prose.pages.ever_called.get(fold(title), [])
        page = next((each for each in bearers if words in each.given), None)
        titled = page_titled(history, title)
        if titled and (text is None or spelling(titled.name) == spelling(title)):
            page = page or titled
        if page is None:
            page = add_page(
                session, title, text or "", aliases=others or (), private=private, given=given
            )
        elif page.given.issuperset(given) or page.id in index.withheld_entries:
            run.reach(max(index.given.get((page.id, each), 0) for each in given))
        else:
            # Leaving `private` out never exposes a page.
            marks: dict[str, object] = {"given": given}
            marks |= {"private": True} if private and "private=True" not in page.given else {}
            marks |= {"aliases": others} if others and given[-1] not in page.given else {}
            is_new = text is not None and words not in page.given
            stored = with_mentions(history.state, text or "", page.text) if is_new else page.text
            session.write(page.id, page.chapter, page.who, stored, **marks)
    return Page(session, page.id)
