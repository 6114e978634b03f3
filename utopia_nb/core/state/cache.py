"""The one cache for answers about a campaign. Use it only where it is measured to save a frame."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from utopia_nb.core.state.state import State

A = ParamSpec("A")
T = TypeVar("T")


def cached(version: Callable[..., object]) -> Callable[[Callable[A, T]], Callable[A, T]]:
    """A decorator that keeps each answer for as long as `version` returns an equal value.

    Both functions get the same positional arguments, of which the first is a state, a history or
    a play. Callers share an answer, so they must not change it.
    """

    def decorate(query: Callable[..., T]) -> Callable[A, T]:
        @wraps(query)
        def answer(source: Any, *args: Any, **named: Any) -> T:
            state: State = getattr(source, "state", source)
            key = query, getattr(source, "who", None), state.wordings.quoting, args, *named.items()
            now, known = version(source, *args), state.answers.get(key)
            if known is None or known[0] != now:
                known = state.answers[key] = now, query(source, *args, **named)
            found: T = known[1]
            return found

        return answer  # type: ignore[return-value]

    return decorate


def forever(_: object) -> None:
    """The version of an index that keeps itself up to date."""


def any_change(play: Any, *_: object) -> object:
    """The version of what may read any record, or the game's content."""
    return play.state.changes, play.content, play.chapter
