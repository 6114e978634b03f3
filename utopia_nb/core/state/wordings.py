"""Every text that records and lines refer to, and what has been reworded into what.

A wording is stored once, in the action that brought it in: as an argument if it was typed, and
under `words` if the kit rolled it. Its id is the action's id and its path there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from utopia_nb.core.state.records import LONGEST_LINE
from utopia_nb.core.text.quotes import MARK, LongText, Path, Quote, with_strings

MISSING = "…"
"""What an erased or withheld wording reads as."""
ERASED = ""
"""The successor of a wording that nothing replaced."""


def wording_id(action: str, path: Path) -> str:
    """The id of the text at a path in an action's arguments or words."""
    return "/".join((action, *path))


def action_of(wording: str) -> str:
    """The id of the action that holds a wording."""
    return wording.partition("/")[0]


class Wordings:
    """A campaign's wordings."""

    def __init__(self) -> None:
        self.quoting = False
        """A rule is running for real, so records are read as quotes and not as plain text."""
        self.readers: defaultdict[str, set[str]] = defaultdict(set)
        """The ids of the records that have been read with each wording in them."""
        self.version = 0
        """How many times anything has been reworded."""
        self._texts: dict[str, dict[str, Any]] = {}
        self._successors: dict[str, str] = {}
        self._latest: dict[str, str] = {}

    def add(self, action: str, texts: dict[str, Any]) -> None:
        """Take in an action's arguments, or more of its words."""
        known = self._texts.get(action)
        self._texts[action] = known | texts if known else texts

    def next_key(self, action: str) -> str:
        """A key that the action's words do not have yet."""
        return str(len(self._texts.get(action, ())) + 1)

    @contextmanager
    def running(self, action: str, args: dict[str, Any]) -> Iterator[None]:
        """Read records as quotes while an action runs. What it adds lasts only if it is saved."""
        saved = self._texts.get(action)
        self._texts[action], self.quoting = saved or args, True
        try:
            yield
        finally:
            self.quoting = False
            if saved is None:
                del self._texts[action]
            else:
                self._texts[action] = saved

    def reword(self, wording: str, successor: str | None) -> str | None:
        """Set or, with None, clear what a wording gave way to. Returns what was set before."""
        before = self._successors.pop(wording, None)
        if successor is not None:
            self._successors[wording] = successor
        self._latest.clear()
        self.version += 1
        return before

    def latest(self, wording: str) -> str:
        """The id of the last wording that this one has turned into."""
        chain: dict[str, None] = {}
        while wording not in chain and self._successors.get(wording):
            chain[wording] = None
            wording = self._latest.get(wording) or self._successors[wording]
        self._latest.update(dict.fromkeys(chain, wording))
        return wording

    def first_text(self, wording: str) -> str:
        """What a wording said when it was stored, or nothing if the save lacks it."""
        action, *path = wording.split("/")
        found: Any = self._texts.get(action)
        try:
            for key in path:
                found = found[int(key)] if isinstance(found, list) else found[key]
        except (LookupError, TypeError, ValueError):
            return ""
        return found.strip() if isinstance(found, str) else ""

    def text(self, wording: str) -> str:
        """What a wording says today, or nothing if it was erased."""
        latest = self.latest(wording)
        return "" if latest in self._successors else self.first_text(latest)

    def never_reworded(self) -> "Wordings":
        """The same wordings, each as it was first stored."""
        first = Wordings()
        first._texts = self._texts
        return first

    def as_written(self, stored: str) -> str:
        """A stored text as it read at the time."""
        return MARK.sub(lambda mark: self.first_text(mark["id"]) or MISSING, stored)

    def resolved(self, value: Any, reader: str = "", *, quoting: bool = False) -> Any:
        """A stored value under today's wording. `reader` is the record that it belongs to."""

        def filled(mark: re.Match[str]) -> str:
            latest = self.latest(mark["id"])
            if reader:
                self.readers[latest].add(reader)
            text = self.text(latest) or MISSING
            if len(mark[0]) < len(mark.string):
                text = text[:LONGEST_LINE]
            return Quote.of(latest, text) if quoting else text

        def read(stored: str) -> str:
            if "⟦" not in stored:
                return stored
            text = MARK.sub(filled, stored)
            return LongText(text) if len(text) > LONGEST_LINE and not quoting else text

        return with_strings(value, read)
