"""The Jinja environment behind every view. It escapes whatever it is given."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from utopia_nb.core.names import plural, signed
from utopia_nb.core.notation import die_name
from utopia_nb.core.pool import percent

# Images are off: one in a stranger's diary would call out to their server.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")


@lru_cache(maxsize=512)
def markdown(text: str) -> Markup:
    """Prose as HTML. HTML in it stays text."""
    return Markup(_MARKDOWN.render(text))


def by_source(dice: Any) -> list[tuple[str, list[Any]]]:
    """Neighbouring dice grouped by their source, which is the last field of each."""
    return [(source, list(group)) for source, group in groupby(dice, key=lambda die: die[-1])]


environment = Environment(
    loader=PackageLoader("utopia_nb.journal"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.filters.update(
    markdown=markdown,
    percent=percent,
    signed=signed,
    plural=plural,
    by_source=by_source,
    die_name=die_name,
)
