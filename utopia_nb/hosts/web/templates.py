"""Compiling every template while the site is built, so that no visitor has to."""

from pathlib import Path

from utopia_nb.installed import find_game, game_titles
from utopia_nb.story.templating import environment
from utopia_nb.widgets.parts import parts_of

_KIT = Path(__file__).parents[2]


def compile_templates() -> None:
    """Leave each one's bytecode in its cache."""
    for game in game_titles():
        parts_of(find_game(game))  # This adds any filters that its templates use.
    for template in _KIT.rglob("*.html"):
        environment.get_template(template.relative_to(_KIT).as_posix().removeprefix("games/"))
