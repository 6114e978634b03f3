"""A roll laid out for study, in the same shape for every game."""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import NamedTuple

from utopia_nb.core.dice.distribution import Distribution


class Side(NamedTuple):
    """One side of a roll: its dice in words, and their total."""

    dice: str
    total: Distribution


class Axis(NamedTuple):
    """The rows or columns of a heat map."""

    title: str
    argument: str
    """The argument that these are values of."""
    values: Sequence[int]


class Exploration(NamedTuple):
    """Both totals, the chances of each outcome, and the chance of success in rolls like it."""

    roll: Side
    against: Side
    chances: dict[str, float]
    """Success comes first."""
    rows: Axis
    columns: Axis
    heat: list[list[float]]


class Setting(NamedTuple):
    """How the explorer asks for an argument. Put it in the parameter's `Annotated`."""

    label: str
    signed: bool = False
    """It may be negative."""


def settings_of(explore: Callable[..., Exploration]) -> dict[str, Setting]:
    """How to ask for each argument of a game's explorer."""
    return {
        name: getattr(parameter.annotation, "__metadata__", [Setting(name.capitalize())])[0]
        for name, parameter in signature(explore, eval_str=True).parameters.items()
    }


def window(value: int, count: int) -> range:
    """Whole numbers from 0, or from as near 0 as keeps this one among them."""
    first = min(value, max(0, value + 1 - count))
    return range(first, first + count)
