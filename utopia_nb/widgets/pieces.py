"""Pieces of a screen that seldom change, so that neither Python nor the browser redoes them."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from markupsafe import Markup

EDGE = "<!--piece-->"
"""Stands before and after a piece. `js/pieces.js` parses a piece only when its text is new."""


def piece(html: str) -> Markup:
    """Rendered HTML, of whole elements, marked as a piece. Pieces do not nest: the inner win."""
    return Markup(f"{EDGE}{html}{EDGE}" if html and EDGE not in html else html)


def kept(macro: Callable[..., str]) -> Callable[..., Markup]:
    """A macro that renders a piece once for the same arguments, and must read nothing else."""

    @lru_cache(maxsize=256, typed=True)
    def render(*args: Hashable) -> Markup:
        return piece(macro(*args))

    return render
