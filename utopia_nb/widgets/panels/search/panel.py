"""Search, in the pane, and the hits that have no other place to open in."""

from functools import cache, partial
from itertools import islice

from pydantic import PositiveInt

from utopia_nb.core.state.links import targets_in
from utopia_nb.publish.library.markdown_cells import cells_page
from utopia_nb.story.diary.chapter import hidden_notes
from utopia_nb.story.markup import prose_html
from utopia_nb.story.pictures.reading import is_shown
from utopia_nb.story.pictures.showing import figure_html
from utopia_nb.story.search.hits import terms_of
from utopia_nb.story.search.queries import LONGEST_QUERY, content_at, searches
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.pane.chapters import chapter_row
from utopia_nb.widgets.panels.pane.marking import as_found, highlighted
from utopia_nb.widgets.panels.pane.state import place
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

PAGE = 12
"""How many hits show at first. Each "Show more" makes it four times as many."""
MOST_COUNTED = 99
SOURCES = {
    "cast": "Cast",
    "notes": "Notes",
    "journal": "Journal",
    "table": "Tables",
    "rules": "Rules and gear",
}


class SearchState(PanelState, name="search"):
    """Search."""

    most: dict[str, PositiveInt] = {}
    """How many hits to show for some words."""


@place("search")
def searching(screen: Screen, _: str) -> str:
    """Results as the player types. A search stops once it has enough to show and to count."""
    session, only = screen.session, screen.ui.text("search", "only")
    words = screen.ui.text("search", "words")[:LONGEST_QUERY]
    most = screen.ui.of(SearchState).most.get(words, PAGE)
    counted = max(most, MOST_COUNTED)
    found = searches(session, words, cells_page(session)) if terms_of(words) else {}
    hidden = cache(partial(hidden_notes, session.history))
    groups = {
        source: list(
            islice((h for h in hits if h.block not in hidden(h.chapter or 0)), counted + 1)
        )
        for source, hits in found.items()
    }
    groups[""] = [hit for hits in groups.values() for hit in hits]
    counts = {s: f"{counted}+" if len(hits) > counted else len(hits) for s, hits in groups.items()}
    hits = groups.get(only, [])
    earlier = [] if found else [n for n in session.calendar.numbers[-4:] if n != screen.number]
    return render(
        "widgets/panels/search/search.html",
        words=words,
        only=only,
        searching=bool(found),
        hits=[
            (h, highlighted(h.title, words), highlighted(h.quote(words), words))
            for h in hits[:most]
        ],
        counts=counts,
        titles={"": "Everything", **SOURCES},
        more={"search.most": {words: most * 4}} if len(hits) > most else None,
        longest=LONGEST_QUERY,
        unit=session.game.unit,
        named={} if found else _named_here(screen),
        earlier=[chapter_row(screen, number) for number in reversed(earlier)],
    )


def _named_here(screen: Screen) -> dict[str, str]:
    """The people and pages that this chapter's prose names, the draft's first, by their places."""
    history, named = screen.session.history, {}
    for entry in reversed(history.prose.chapters.get(screen.number, ())):
        for target in targets_in(history.state, entry.text):
            if target.kind in ("person", "page"):
                named["person:" * (target.kind == "person") + target.id] = target.name
    return dict(islice(named.items(), PAGE))


@place("cell")
def cell(screen: Screen, which: str) -> str:
    """A Markdown cell of the notebook."""
    hits = (hit for _, hit in cells_page(screen.session) if hit.place == f"cell:{which}")
    if not (hit := next(hits, None)):
        return render("widgets/panels/pane/gone.html", what="That cell has left the notebook.")
    html = prose_html(screen.session.history.state, hit.text, links=True)
    return render("widgets/panels/search/cell.html", hit=hit, html=as_found(screen, html))


@place("picture")
def picture(screen: Screen, which: str) -> str:
    """A picture that is in no story, such as a map."""
    history = screen.session.history
    if not ((found := history.pictures.all.get(which)) and is_shown(history, found)):
        return render("widgets/panels/pane/gone.html", what="That picture has been removed.")
    return figure_html(screen.session, found, "live")


@place("content")
def content(screen: Screen, which: str) -> str:
    """A rule, a piece of gear or a whole table."""
    if not (hits := content_at(screen.session, f"content:{which}")):
        return render("widgets/panels/pane/gone.html", what="The campaign no longer uses that.")
    entry, *rows = hits
    parts = entry.text.split(" · ")
    html = render("widgets/panels/search/content.html", entry=entry, parts=parts, rows=rows)
    return as_found(screen, html)
