"""The installed games. A package declares one as an entry point that names a `Game`."""

import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, distributions
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.rules.game import Game
from utopia_nb.core.rules.hooks import load_modules
from utopia_nb.core.storage.save import KIT
from utopia_nb.story import common_rules  # noqa: F401 - every game has them

GROUP = "utopia_nb.games"


@cache
def _declared() -> dict[str, EntryPoint]:
    """Every game's entry point. No other package can take the name of one of the kit's.

    The working folder is left out: it may be a stranger's, whose save would then run its code.
    """
    path = [each for each in sys.path if Path(each).exists() and not Path(each).samefile(".")]
    found: dict[str, EntryPoint] = {}
    for distribution in chain(distributions(name=KIT, path=path), distributions(path=path)):
        for point in distribution.entry_points.select(group=GROUP):
            found.setdefault(fold(point.name), point)
    return found


def entry_point(name: str) -> EntryPoint:
    """How a game was declared. Its name is only ever looked up, never imported."""
    key = fold(str(name))
    if key not in _declared():
        _declared.cache_clear()  # It may have been installed since.
    if point := _declared().get(key):
        return point
    missing = unknown(str(name), (each.name for each in _declared().values()), "game")
    raise PlayError(
        f"{missing} To play another game, or open a campaign of it, first install its package."
    )


def _imported(name: str, *, rules: bool) -> Game:
    point = entry_point(name)
    try:
        game = point.load()
        if not isinstance(game, Game) or game.name != point.name:
            raise TypeError(f"{point.value} is not a Game of that name")
        if rules:
            load_modules(f"{game.package}.rules")
    except Exception as error:
        raise PlayError(
            f"The game {shorten(point.name)} is installed, but cannot be loaded: {error}."
            " Update or reinstall its package."
        ) from error
    return game


@cache
def find_game(name: str) -> Game:
    """A game with all of its rules loaded, and none of its widgets."""
    return _imported(name, rules=True)


@cache
def game_titles() -> dict[str, str]:
    """The title of every game that can be imported, by name and in order."""
    games = []
    for point in _declared().values():
        with suppress(PlayError):
            games.append(_imported(point.name, rules=False))
    return {game.name: game.title for game in sorted(games, key=lambda g: (g.order, g.title))}


def game_folders() -> list[Path]:
    """The folder of the package around each game's entry point. No game is imported."""
    folders: list[str] = []
    for point in _declared().values():
        with suppress(ImportError, ValueError):
            spec = find_spec(point.module.rpartition(".")[0])
            folders += (spec and spec.submodule_search_locations) or ()
    return [Path(each) for each in folders]
