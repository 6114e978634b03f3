"""Answers about the state that are worked out once, until it next changes."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from utopia_nb.core.play import Play

A = ParamSpec("A")
P = TypeVar("P", bound=Play)
T = TypeVar("T")


def remembered(query: Callable[Concatenate[P, A], T]) -> Callable[Concatenate[P, A], T]:
    """A decorator for a function of the state, the content and the acting character alone.

    Callers share its answer, so they must not change it.
    """

    @wraps(query)
    def answer(play: P, /, *args: A.args, **named: A.kwargs) -> T:
        key, known = (query, play.who, play.content, args, *named.items()), play.state.derived
        if key not in known:
            known[key] = query(play, *args, **named)
        found: T = known[key]
        return found

    return answer
