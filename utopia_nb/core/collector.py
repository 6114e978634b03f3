"""Pausing the garbage collector, whose passes over a long campaign take longer than the work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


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
    """Build what will be kept, such as modules or a history, and spare it the next passes too."""
    with uncollected():
        try:
            yield
        finally:
            gc.freeze()
            gc.unfreeze()  # This files it all in the oldest generation, without a pass over it.
