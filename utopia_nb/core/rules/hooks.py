"""Moments in play that other rules join, so that no rule needs to know them."""

import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module
from operator import attrgetter
from typing import Any, Generic, ParamSpec, TypeVar

from utopia_nb.core.content.game_package import GamePackage

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


class Hook(Generic[P, R]):
    """A list of functions. Calling it calls each in order and returns their results."""

    def __init__(self) -> None:
        self._joined: list[tuple[int, Callable[P, R]]] = []

    def at(self, order: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
        """A decorator that joins at a place in the order; lower runs first."""

        def join(function: Callable[P, R]) -> Callable[P, R]:
            self._joined.append((order, function))
            # Ties go by name, so that play depends on neither import order nor layout.
            self._joined.sort(key=lambda pair: (pair[0], pair[1].__name__))
            return function

        return join

    def join(self, function: Callable[P, R]) -> Callable[P, R]:
        """A decorator that joins at order 0."""
        return self.at(0)(function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        return [function(*args, **kwargs) for _, function in self._joined]

    def gather(self: "Hook[P, Iterable[T]]", *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """Call it, and make one list of all that its functions return or yield."""
        return [each for found in self(*args, **kwargs) for each in found]


class GameHook(Hook[P, R]):
    """A hook that all games share. It leaves out the functions that other games have joined.

    So a function may count on being given its own game's kind of play.
    """

    def __init__(self, game_of: Callable[[Any], GamePackage] = attrgetter("content.game")) -> None:
        """`game_of` finds the game from the first argument, which by default is a play."""
        super().__init__()
        self._game_of = game_of

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[R]:
        game = self._game_of(args[0])
        return [function(*args, **kwargs) for _, function in self._joined if game.uses(function)]


def load_modules(name: str) -> None:
    """Import a module, or all of a package, so that what it defines is registered."""
    folders = getattr(import_module(name), "__path__", [])
    for module in pkgutil.walk_packages(folders, f"{name}."):
        import_module(module.name)
