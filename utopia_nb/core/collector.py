"""Pausing the garbage collector, which would nearly double opening or exporting a long campaign."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache


@contextmanager
def uncollected() -> Iterator[None]:
    """Work without the collector, and leave it as it was."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            _count_as_old_once()
            gc.enable()


@cache
def _count_as_old_once() -> None:
    """Spare a kernel's first campaign three passes on its way to the oldest generation.

    That saves 0.5 s in week 520. Later ones take the passes, which is what frees the earlier.
    """
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()
