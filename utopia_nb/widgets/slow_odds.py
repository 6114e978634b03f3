"""Odds that take too long for a click. The browser asks for one short slice of work at a time."""

from collections.abc import Iterator
from time import monotonic
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from utopia_nb.core.errors import PlayError
from utopia_nb.widgets.parts import Intent, Reply, background_intent
from utopia_nb.widgets.screen import Screen

T = TypeVar("T")

SLICE_SECONDS = 0.012
"""Less than a frame, since the last step of a slice runs over."""
REPAINT_SECONDS = 0.25


class SlowOdds(Generic[T]):
    """Work that yields better and better answers, and None wherever else it can pause."""

    def __init__(self, key: object, work: Iterator[T | None]) -> None:
        self.key, self._work = key, work
        self.answer: T | None = None
        self.done, self.problem, self.painted_at = False, "", monotonic()

    def advance(self) -> None:
        """Work for one slice."""
        until, self.done = monotonic() + SLICE_SECONDS, True
        try:
            for answer in self._work:
                self.answer = self.answer if answer is None else answer
                if monotonic() >= until:
                    self.done = False
                    return
        except PlayError as error:
            self.problem = str(error)
        except Exception as error:
            self.problem = f"The kit hit a fault ({error!r})."
            raise


_LATEST: WeakKeyDictionary[Screen, SlowOdds[Any]] = WeakKeyDictionary()


def slow_odds(screen: Screen, key: object, work: Iterator[T | None]) -> SlowOdds[T]:
    """The screen's slow odds for this key. For a new key, `work` replaces what was under way.

    Until they are done, mark an element `data-slow-odds`: that makes the browser ask.
    """
    if screen not in _LATEST or _LATEST[screen].key != key:
        _LATEST[screen] = SlowOdds(key, work)
    return _LATEST[screen]


@background_intent
def advance_odds(screen: Screen, _: Intent) -> Reply:
    """Work for one slice. A repaint costs as much again, so most slices go without."""
    if odds := _LATEST.get(screen):
        odds.advance()
        if not odds.done and monotonic() < odds.painted_at + REPAINT_SECONDS:
            return {"unchanged": True}
        odds.painted_at = monotonic()
    return None
