"""Odds that take too long for a click, worked out on a thread that gives way to every click."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, TypeVar

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import ONE_AT_A_TIME

T = TypeVar("T")

BREATH = 0.001
"""The seconds that work runs for before it offers the lock to a click."""
PAUSE = 0.0002
LEASE = 3.0
"""The seconds that work goes on for after it was last asked about."""

_running = threading.local()


class _Abandoned(BaseException):
    """Stops work that nobody is waiting for. Rules never catch it."""


class SlowOdds(Generic[T]):
    """Work that yields better and better answers. It runs only while someone keeps asking."""

    def __init__(self, key: object, work: Callable[[], Iterator[T]]) -> None:
        self.key, self._work = key, work
        self.answer: T | None = None
        self.done = False
        self.problem = ""
        self._until = self._breathed = 0.0
        self._thread: threading.Thread | None = None

    def carry_on(self) -> None:
        """Start the work, or keep it going a while longer."""
        self._until = time.monotonic() + LEASE
        if not self.done and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._run, name="odds", daemon=True)
            self._thread.start()

    def abandon(self) -> None:
        """Have the work stop at its next breath."""
        self._until = 0

    def _run(self) -> None:
        _running.slow_odds = self
        with ONE_AT_A_TIME, suppress(_Abandoned):
            try:
                self._breathe()
                for answer in self._work():
                    self.answer = answer
                    self._breathe()
            except PlayError as error:
                self.problem = str(error)
            except Exception as error:
                self.problem, self.done = f"The kit hit a fault ({error!r}).", True
                raise
            self.done = True

    def _breathe(self) -> None:
        if time.perf_counter() - self._breathed < BREATH:
            return
        ONE_AT_A_TIME.release()
        time.sleep(PAUSE)
        ONE_AT_A_TIME.acquire()
        self._breathed = time.perf_counter()
        if time.monotonic() > self._until:
            raise _Abandoned


def breathe() -> None:
    """In background work, let a waiting click go first. Anywhere else it does nothing.

    The campaign may change meanwhile, so work must have copied all that it needs of it.
    """
    if slow_odds := getattr(_running, "slow_odds", None):
        slow_odds._breathe()
