"""Marking what a search found, in text and in HTML."""

import re
from html import escape, unescape

from markupsafe import Markup

from utopia_nb.story.search.hits import spans, terms_of
from utopia_nb.story.search.queries import LONGEST_QUERY
from utopia_nb.widgets.panels.pane.state import PaneState
from utopia_nb.widgets.screen import Screen


def highlighted(text: str, query: str) -> Markup:
    """A text with each word and phrase of a query marked."""
    html, done = list[str](), 0
    for start, end in spans(text, terms_of(query)):
        if start >= done:
            html += escape(text[done:start]), f"<mark>{escape(text[start:end])}</mark>"
            done = end
    return Markup("".join([*html, escape(text[done:])]))


def as_found(screen: Screen, html: str) -> Markup:
    """HTML with the search's words marked, if the player came to it from Search."""
    if screen.ui.of(PaneState).trail[-2:-1] != ["search"]:
        return Markup(html)
    query = screen.ui.text("search", "words")[:LONGEST_QUERY]
    between_tags = re.compile(r"(?<=>)[^<]+(?=<(?!/textarea))")  # A box can hold no marks.
    return Markup(between_tags.sub(lambda text: highlighted(unescape(text[0]), query), str(html)))
