"""The list of pages, one page, and what changes a page."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.hooks import GameHook, Hook
from utopia_nb.core.state.mentions import fitting, plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.story.diary.pages import LONGEST_TITLE, add_page, change_page, page_titled, pages_of
from utopia_nb.story.search.excerpts import excerpt
from utopia_nb.story.search.hits import folded
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.writing import writing_box
from utopia_nb.widgets.panels.diary.tasks import live_html
from utopia_nb.widgets.panels.pane.lists import Row, backlinks_to, how_many
from utopia_nb.widgets.panels.pane.marking import as_found
from utopia_nb.widgets.panels.pane.state import PaneState, place
from utopia_nb.widgets.panels.pictures.html import gallery_panel
from utopia_nb.widgets.parts import Intent, intent
from utopia_nb.widgets.screen import Screen


class Starter(NamedTuple):
    """A page that the kit offers to begin, with questions to answer in it."""

    title: str
    questions: Iterable[str]

    @classmethod
    def origin(cls, name: str, questions: Iterable[str]) -> "Starter":
        """The page on where a character comes from."""
        return cls(f"{fitting(name)[: LONGEST_TITLE - 20]}'s origin", questions)

    @property
    def text(self) -> str:
        """Each question as a heading, with room under it."""
        return "".join(f"### {question}\n\n\n" for question in self.questions)


page_starters: Hook[[Screen[Any]], Starter | None] = GameHook(lambda first: first.session.game)
"""The pages that a game offers for the character in view."""

WORLD = Starter(
    "The world",
    (
        "Who holds power here, and who wants it?",
        "Where do you feel safe, and where do you never go?",
        "What does everyone believe that is not true?",
    ),
)


def _starters(screen: Screen) -> list[Starter]:
    """Those that have not been begun, even under a title that has changed since."""
    offered = [WORLD, *filter(None, page_starters(screen) if screen.play.who else ())]
    had = screen.session.history.prose.pages.ever_called
    return [each for each in offered if all(p.deleted for p in had.get(fold(each.title), ()))]


@place("notes")
def notes(screen: Screen, _: str) -> str:
    """The pages whose titles have what is typed, and a button that makes a page of it."""
    history, typed = screen.session.history, screen.ui.text("notes", "title")[:LONGEST_TITLE]
    wanted, every = folded(typed), pages_of(history)
    pages = [p for p in every if not wanted or wanted in folded(" ".join([p.name, *p.aliases]))]
    most, more = how_many(screen, len(pages), 30)
    rows = [
        Row(p.id, p.name, excerpt(plain(history.state, p.text[:1500], private=True)), p.private)
        for p in pages[:most]
    ]
    return render(
        "widgets/panels/notes/notes.html",
        typed=typed,
        longest=LONGEST_TITLE,
        rows=rows,
        more=more,
        first=not every,
        starters=[] if wanted else _starters(screen),
        deleted=pages_of(history, deleted=True),
    )


@place("page")
def page(screen: Screen, _: str) -> str:
    """A page to read or to write, and what links to it."""
    history, state = screen.session.history, screen.ui.of(PaneState)
    if not (found := history.prose.pages.by_id.get(state.at)):
        return render("widgets/panels/pane/gone.html", what="This campaign has no such page.")
    editing = state.writing == found.id and not found.deleted
    return render(
        "widgets/panels/notes/page.html",
        page=found,
        pictures=gallery_panel(screen, found.id),
        box=writing_box(screen, found.id) if editing else None,
        html="" if editing else as_found(screen, live_html(history.state, found)),
        links=backlinks_to(screen, found.id),
    )


@place("missing")
def missing(screen: Screen, title: str) -> str:
    """What a link to a page that does not exist yet opens."""
    deleted = (p for p in pages_of(screen.session.history, deleted=True) if p.name == title)
    return render("widgets/panels/notes/missing.html", title=title, deleted=next(deleted, None))


@intent
def new_page(screen: Screen, message: Intent) -> None:
    """Begin a page and open it for writing, or open the one that has this title."""
    session, title = screen.session, message.get("title") or message["values"]["title"]
    with session.transaction():
        text = next((each.text for each in _starters(screen) if each.title == title), "")
        found = page_titled(session.history, title) or add_page(session, title, text)
    state = screen.ui.of(PaneState)
    state.trail = [each for each in state.trail if not each.startswith("missing:")]
    state.at = state.writing = found.id
    screen.ui.fill("notes", {})


@intent
def edit_page(screen: Screen, message: Intent) -> None:
    """Rename, delete or restore a page, or set its aliases."""
    session, values = screen.session, message.get("values", {})
    aliases = values.get("aliases")
    with session.transaction():
        change_page(
            session,
            _page(screen, message["page"]),
            title=values.get("title"),
            aliases=None if aliases is None else filter(str.strip, aliases.split(",")),
            deleted=message.get("deleted"),
        )
    if "deleted" in message:
        screen.ui.change({"pane.at": message["page"], "pane.writing": ""})


def _page(screen: Screen, page_id: str) -> ProseEntry:
    if page_id not in screen.session.history.prose.pages.by_id:
        raise PlayError("This campaign has no such page. Choose one under Notes.")
    return screen.session.history.prose.pages.by_id[page_id]
