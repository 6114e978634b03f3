"""The Jinja environment behind every view. It escapes whatever it is given."""

import re
from importlib.resources import files
from itertools import groupby
from typing import Any

from jinja2 import ChoiceLoader, Environment, FunctionLoader, PackageLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from utopia_nb.core.content.game_package import LOADED
from utopia_nb.core.dice.faces import die_name
from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import plural, signed
from utopia_nb.story.compiled_templates import CompiledTemplates
from utopia_nb.story.markup import markdown


def by_source(dice: Any) -> list[tuple[str, list[Any]]]:
    """Neighbouring dice grouped by their source, which is the last field of each."""
    return [(source, list(group)) for source, group in groupby(dice, key=lambda die: die[-1])]


class _Unindent(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        """Keep indentation out of the output, which notebooks store.

        In HTML a line break counts as a space, as djLint expects. `trim_blocks` would drop one that
        follows a tag, so it is left to do that only where the tag is alone on its line.
        """
        source = re.sub(r"(?m)^ +", "", source)
        if name and name.endswith(".html"):
            return re.sub(r"(?m)^(.+\{%[^%]*%\})$", r"\1 ", source)
        return source


def _of_a_game(name: str) -> str | None:
    """The template "GAME/PATH" is the file PATH in that game's package."""
    game, _, path = name.partition("/")
    file = files(LOADED[game].package) / path if game in LOADED else None
    return file.read_text("utf-8") if file and file.is_file() else None


environment = Environment(
    loader=ChoiceLoader([PackageLoader("utopia_nb", ""), FunctionLoader(_of_a_game)]),
    extensions=[_Unindent],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
    cache_size=-1,
    bytecode_cache=CompiledTemplates(__file__),
)
environment.filters.update(
    markdown=markdown,
    percent=percent,
    signed=signed,
    plural=plural,
    by_source=by_source,
    die_name=die_name,
)


def render(template: str, /, **values: object) -> Markup:
    """A template's HTML."""
    return Markup(environment.get_template(template).render(values))
