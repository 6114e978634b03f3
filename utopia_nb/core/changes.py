"""Which things have changed since a reader last looked."""

from collections.abc import Hashable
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

    def news(self) -> list[K]:
        """What may have changed since it was made or last asked, earliest first."""
        seen, self._seen, latest = self._seen, self._changes.count, self._changes.latest
        return list(takewhile(lambda key: latest[key] > seen, reversed(latest)))[::-1]
