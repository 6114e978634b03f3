"""The search tab."""

import re
from functools import lru_cache
from html import escape
from itertools import islice

from markupsafe import Markup

from utopia_nb.story.search.queries import LONGEST_QUERY, searches
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment

PAGE = 12
"""How many hits show at first. Each "Show more" makes it four times as many."""
MOST_COUNTED = 99
SOURCES = {"cast": "Cast", "journal": "Journal", "table": "Tables", "rules": "Rules and gear"}


@lru_cache(maxsize=8)
def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(f"({'|'.join(map(re.escape, words.split()))})", re.IGNORECASE)


def highlighted(text: str, words: str) -> Markup:
    """A text with each of these words marked."""
    pieces = _any_of(words).split(text) if words.strip() else [text]
    html = list(map(escape, pieces))
    html[1::2] = (f"<mark>{each}</mark>" for each in html[1::2])
    return Markup("".join(html))


@part("tab", title="Search", order=80)
def searching(screen: Screen) -> str:
    """Results as the player types. A search stops once it has enough to show and to count."""
    values = screen.ui.get("form:search", {})
    words, only = values.get("words", "")[:LONGEST_QUERY], values.get("only", "")
    most = screen.ui.get("more_hits", {}).get(words, PAGE)
    counted = max(most, MOST_COUNTED)
    found = searches(screen.session, words) if words.strip() else {}
    groups = {source: list(islice(hits, counted + 1)) for source, hits in found.items()}
    groups[""] = [hit for hits in groups.values() for hit in hits]
    counts = {s: f"{counted}+" if len(hits) > counted else len(hits) for s, hits in groups.items()}
    return screen.html(
        "widgets/panels/search/search.html",
        words=words,
        only=only,
        hits=groups.get(only, []),
        counts=counts,
        titles={"": "Everything", **SOURCES},
        most=most,
        longest=LONGEST_QUERY,
    )


environment.globals.update(highlighted=highlighted)
