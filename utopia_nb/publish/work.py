"""Work that says how far it has come, so that it can show progress and be done in slices."""

from collections.abc import Callable, Generator, Mapping
from typing import TypeVar

from utopia_nb.core.collector import uncollected
from utopia_nb.core.storage.file_names import zipped

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns its result."""
Writing = Work[bytes]


def between(start: float, end: float, work: Work[T]) -> Work[T]:
    """Work as one stretch of something longer."""
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + (end - start) * done


def finished(work: Work[T], progress: Callable[[float], object]) -> T:
    """Do all of the work, telling `progress` how far it has come."""
    with uncollected():
        try:
            while True:
                progress(next(work))
        except StopIteration as stop:
            result: T = stop.value
            return result


def zipping(work: Work[Mapping[str, bytes]]) -> Writing:
    """Work that makes files, as work that makes their archive."""
    return zipped((yield from work))
