"""The games that the kit plays. Each is a package whose `game` module defines `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module

from utopia_nb.core.names import match
from utopia_nb.core.rules.hooks import load_modules
from utopia_nb.core.rules.rule import Game

TITLES = {"utopia": "Utopia", "ghosting": "Ghosting the Edge"}
_COMMON = (
    "cast.links",
    "cast.people",
    "homebrew",
    "oracle.complications",
    "oracle.draws",
    "oracle.free_roll",
    "oracle.questions",
    "reference.articles",
    "threads",
)
"""The modules with the rules and content that every game has."""


def game_names() -> list[str]:
    """The name of every game."""
    return [module.name for module in pkgutil.iter_modules(__path__)]


@cache
def find_game(name: str) -> Game:
    """A game with all of its rules loaded."""
    package = f"{__name__}.{match(name, game_names(), 'game')}"
    for module in _COMMON:
        import_module(f"utopia_nb.story.{module}")
    load_modules(f"{package}.rules")
    game: Game = import_module(f"{package}.game").GAME
    return game
