"""The whole numbers that a caller gives, and the one check of those that odds are asked about."""

from collections.abc import Callable
from functools import wraps
from numbers import Integral
from typing import ParamSpec, TypeVar, cast

from utopia_nb.core.errors import PlayError, shorten

P = ParamSpec("P")
T = TypeVar("T")


def whole(value: T) -> T:
    """A NumPy integer, such as a data frame holds, as an int; anything else as it is."""
    is_foreign = not isinstance(value, int) and isinstance(value, Integral)
    return cast(T, int(cast(Integral, value))) if is_foreign else value


def taking_any_integers(function: Callable[P, T]) -> Callable[P, T]:
    """A decorator: the function gets ints where it refuses the NumPy ones that it was given."""

    @wraps(function)
    def converted(*values: P.args, **named: P.kwargs) -> T:
        try:  # Converting first would slow the odds of a roll by a quarter.
            return function(*values, **named)
        except PlayError:
            call: Callable[..., T] = function
        return call(*map(whole, values), **{name: whole(each) for name, each in named.items()})

    return converted


def check_counts(most: int = 100, least: int = 0, /, **counts: object) -> None:
    """Refuse whatever is not a whole number from `least` to `most`."""
    for name, count in counts.items():
        if type(count) is not int or not least <= count <= most:
            raise PlayError(
                f"{name} is a whole number from {least} to {most}, not {shorten(count)}."
            )
