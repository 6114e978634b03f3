"""Which things have changed since a reader last looked."""

from collections.abc import Hashable, Iterator
from itertools import takewhile
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)


class Changes(Generic[K]):
    """Keys in the order that they last changed, each with the count at that time."""

    def __init__(self) -> None:
        self.count = 0
        self.latest: dict[K, int] = {}

    def add(self, key: K) -> None:
        """Say that something has changed."""
        self.count += 1
        self.latest.pop(key, None)
        self.latest[key] = self.count


class Follower(Generic[K]):
    """One reader's place in some changes. Asking costs as much as there is to tell."""

    def __init__(self, changes: Changes[K]) -> None:
        self._changes, self._seen = changes, changes.count

    def news(self) -> Iterator[K]:
        """What may have changed, earliest first. Each is told again until the next is asked for."""
        latest = self._changes.latest
        for key in list(takewhile(lambda key: latest[key] > self._seen, reversed(latest)))[::-1]:
            yield key
            self._seen = latest[key]
