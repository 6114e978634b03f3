"""Slow odds on a screen. The browser asks after them while they are shown, and never a click."""

from collections.abc import Callable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from utopia_nb.core.rules.slow_odds import SlowOdds, T
from utopia_nb.widgets.parts import Intent, Reply, background_intent
from utopia_nb.widgets.screen import Screen

_LATEST: WeakKeyDictionary[Screen, SlowOdds[Any]] = WeakKeyDictionary()


def slow_odds(screen: Screen, key: object, work: Callable[[], Iterator[T]]) -> SlowOdds[T]:
    """The screen's slow odds for this key, in place of any for another.

    Until they are done, mark an element `data-slow-odds`: that is what starts the work.
    """
    latest = _LATEST.get(screen)
    if latest is None or latest.key != key:
        if latest:
            latest.abandon()
        latest = _LATEST[screen] = SlowOdds(key, work)
    return latest


@background_intent
def advance_odds(screen: Screen, _: Intent) -> Reply:
    """Keep the slow odds going, and repaint with what there is so far."""
    if screen in _LATEST:
        _LATEST[screen].carry_on()
    return None
