"""The games that the kit plays. Each is a package whose `game` module defines `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module

from utopia_nb.core.hooks import load_modules
from utopia_nb.core.names import match
from utopia_nb.core.rules import Game

TITLES = {"utopia": "Utopia", "ghosting": "Ghosting the Edge"}


def game_names() -> list[str]:
    """The name of every game."""
    return [module.name for module in pkgutil.iter_modules(__path__)]


@cache
def find_game(name: str) -> Game:
    """A game with all of its rules loaded."""
    package = f"{__name__}.{match(name, game_names(), 'game')}"
    load_modules("utopia_nb.core.common")
    load_modules(package)
    game: Game = import_module(f"{package}.game").GAME
    return game
