"""Pausing the garbage collector, whose passes over a long campaign take longer than the work."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_alive: list[int] = []
"""How many blocks of memory were in use when `lasting` first ended, or first since a full pass."""


@contextmanager
def uncollected() -> Iterator[None]:
    """Work without the collector."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def lasting() -> Iterator[None]:
    """Build what will be kept, such as modules or a history, and spare it the next passes too.

    The collector loses count of what is spared, so it would never free a campaign that was opened
    again. It makes a full pass here once memory has doubled.
    """
    if _alive and sys.getallocatedblocks() > 2 * _alive[0]:
        gc.collect()
        _alive.clear()
    with uncollected():
        try:
            yield
        finally:
            gc.freeze()
            gc.unfreeze()  # This files it all in the oldest generation, without a pass over it.
            if not _alive:
                _alive.append(sys.getallocatedblocks())
