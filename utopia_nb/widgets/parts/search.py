"""The search tab."""

import re

from markupsafe import Markup

from utopia_nb.journal.search import LONGEST_QUERY, Hit, search
from utopia_nb.widgets.screen import Screen, part

MOST_HITS = 40
SOURCES = {"cast": "Cast", "journal": "Journal", "table": "Tables", "rules": "Rules and gear"}


def highlighted(text: str, words: str) -> Markup:
    """A text with each of these words marked."""
    if not words.strip():
        return Markup.escape(text)
    pieces = re.split(f"({'|'.join(map(re.escape, words.split()))})", text, flags=re.IGNORECASE)
    marked = Markup("<mark>{}</mark>")
    return Markup("").join(marked.format(each) if n % 2 else each for n, each in enumerate(pieces))


@part("tab", title="Search", order=80)
def searching(screen: Screen) -> str:
    """Results as the player types."""
    values = screen.ui.get("form:search", {})
    words, only = values.get("words", "")[:LONGEST_QUERY], values.get("only", "")
    hits = search(screen.session, words) if words.strip() else []
    groups: dict[str, list[Hit]] = {"": hits, **{source: [] for source in SOURCES}}
    for hit in hits:
        groups.get(hit.source, groups["rules"]).append(hit)
    return screen.html(
        "search.html",
        words=words,
        only=only,
        groups=groups,
        titles={"": "Everything", **SOURCES},
        most=screen.ui.get(f"hits:{words}", MOST_HITS),
        step=MOST_HITS,
        highlighted=highlighted,
        longest=LONGEST_QUERY,
    )
