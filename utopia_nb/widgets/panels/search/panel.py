"""The search tab."""

import re
from html import escape
from itertools import islice

from markupsafe import Markup
from pydantic import PositiveInt

from utopia_nb.story.search.queries import LONGEST_QUERY, searches
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

PAGE = 12
"""How many hits show at first. Each "Show more" makes it four times as many."""
MOST_COUNTED = 99
SOURCES = {"cast": "Cast", "journal": "Journal", "table": "Tables", "rules": "Rules and gear"}


class SearchState(PanelState, name="search"):
    """The Search tab."""

    most: dict[str, PositiveInt] = {}
    """How many hits to show for some words."""


def highlighted(text: str, words: str) -> Markup:
    """A text with each of these words marked."""
    any_word = "|".join(map(re.escape, words.split()))
    pieces = re.split(f"(?i)({any_word})", text) if words.strip() else [text]
    html = list(map(escape, pieces))
    html[1::2] = (f"<mark>{each}</mark>" for each in html[1::2])
    return Markup("".join(html))


@part("tab", title="Search", order=80)
def searching(screen: Screen) -> str:
    """Results as the player types. A search stops once it has enough to show and to count."""
    words, only = (
        screen.ui.text("search", "words")[:LONGEST_QUERY],
        screen.ui.text("search", "only"),
    )
    most = screen.ui.of(SearchState).most.get(words, PAGE)
    counted = max(most, MOST_COUNTED)
    found = searches(screen.session, words) if words.strip() else {}
    groups = {source: list(islice(hits, counted + 1)) for source, hits in found.items()}
    groups[""] = [hit for hits in groups.values() for hit in hits]
    counts = {s: f"{counted}+" if len(hits) > counted else len(hits) for s, hits in groups.items()}
    hits = groups.get(only, [])
    return render(
        "widgets/panels/search/search.html",
        words=words,
        highlighted=highlighted,
        only=only,
        searching=bool(found),
        hits=hits[:most],
        counts=counts,
        titles={"": "Everything", **SOURCES},
        more={words: most * 4} if len(hits) > most else None,
        longest=LONGEST_QUERY,
    )
