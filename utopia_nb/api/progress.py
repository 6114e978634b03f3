"""Showing how far a long export has come."""

from time import monotonic

_PATIENCE_SECONDS = 0.2
_WIDTH = 20


class Progress:
    """A bar on one line, in a terminal or under a cell. A quick export never shows it."""

    def __init__(self) -> None:
        self._began, self._filled = monotonic(), -1

    def __call__(self, done: float) -> None:
        filled = int(done * _WIDTH)
        if filled != self._filled and monotonic() - self._began >= _PATIENCE_SECONDS:
            self._filled = filled
            bar = f"\rExporting [{'#' * filled:{_WIDTH}}] {done:4.0%}"
            print(bar, end="\n" if done == 1 else "", flush=True)
