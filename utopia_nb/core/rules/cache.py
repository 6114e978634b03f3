"""Answers about the state that are worked out once, and kept until what they read changes."""

from collections.abc import Callable
from copy import copy
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.state import ReadSet, State

A = ParamSpec("A")
P = TypeVar("P", bound=Play)
T = TypeVar("T")
Owner = TypeVar("Owner")

MOST_QUESTIONS = 4096
MOST_ANSWERS = 3
"""To one question, so that the answer from before a preview or an undone action is still there."""


class _Answer(NamedTuple):
    value: Any
    setting: object
    read: ReadSet
    versions: dict[str, int]

    def holds(self, state: State) -> bool:
        return self.versions.items() <= state.versions.items() and all(
            again() == seen for again, seen in self.read.glances.values()
        )


def remembered(query: Callable[Concatenate[P, A], T]) -> Callable[Concatenate[P, A], T]:
    """A decorator for a function of the state, the content and the acting character alone.

    Its answer is kept until something changes that it read from the state. It gets a read-only
    play, even in a rule. Callers share the answer, so they must not change it.
    """

    @wraps(query)
    def answer(play: P, /, *args: A.args, **named: A.kwargs) -> T:
        state, setting = play.state, (play.content, play.chapter)
        if len(state.answers) > MOST_QUESTIONS:
            state.answers.clear()
        question = query, play.who, state.wordings.quoting, args, *named.items()
        known = state.answers.setdefault(question, [])
        caller, state.reading, read = state.reading, None, None
        try:
            found = next((a for a in known if a.setting == setting and a.holds(state)), None)
            if found is None:
                look = type(play)(state, play.pack_folder, play.who)
                look.content, look.chapter = setting
                state.reading = read = ReadSet(set(), {})
                value = query(look, *args, **named)
                found = _Answer(value, setting, read, {k: state.versions[k] for k in read.kinds})
                known[:] = [found, *known[: MOST_ANSWERS - 1]]
            read = found.read
        finally:
            state.reading = caller
            if caller and read:
                caller.kinds.update(read.kinds)
                caller.glances.update(read.glances)
        kept: T = found.value
        return kept

    return answer


def glance(query: Callable[Concatenate[P, A], T]) -> Callable[Concatenate[P, A], T]:
    """A decorator for a quick look at one detail of a record that is always changing.

    What is `remembered` then depends on its answer, and not on the whole kind of record.
    """

    @wraps(query)
    def answer(play: P, /, *args: A.args, **named: A.kwargs) -> T:
        state, caller = play.state, play.state.reading
        if caller is None:
            return query(play, *args, **named)
        key = query, play.who, args, *named.items()
        state.reading = None
        try:
            seen = query(play, *args, **named)
        finally:
            state.reading = caller
        if key not in caller.glances:  # A copy, because a play's character can change.
            caller.glances[key] = partial(query, copy(play), *args, **named), seen
        return seen

    return answer


def once_for_each(make: Callable[[Owner], T]) -> Callable[[Owner], T]:
    """A decorator: what it makes is kept while its owner lives, and must not refer to the owner."""
    made: WeakKeyDictionary[Owner, T] = WeakKeyDictionary()

    @wraps(make)
    def get(owner: Owner) -> T:
        if owner not in made:
            made[owner] = make(owner)
        return made[owner]

    return get
