"""Moments in play that other rules join, so that no rule needs to know them."""

import pkgutil
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Generic, ParamSpec, TypeVar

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


def load_modules(package: str) -> None:
    """Import every module of a package, so that each registers its rules and joins its hooks."""
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
