"""The player's own words. They have their own history, which undo never touches."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress, count
from operator import ne

from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold
from utopia_nb.core.state.records import Step

MENTION = re.compile(r"@\[(?P<name>[^\[\]\n]{1,1010})\]\((?P<id>[\w.:-]{1,80})\)")
"""A member of the cast in stored prose: their name when it was written, and their id."""

_LONGEST_MENTION = 1100
_NOTES = "notes:"


@dataclass(repr=False)
class ProseEntry:
    """One passage. Each revision is saved as a splice, so autosave costs only what was typed."""

    id: str
    chapter: int
    who: str | None
    order: int
    name: str = ""
    text: str = ""
    private: bool = False
    was_private: bool = False
    withdrawn: bool = False
    """It is a copy for Python, whose words have been erased or made private since."""
    splices: list[tuple[int, int, str]] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """Fingerprints of what `write` has been called with."""

    @property
    def revision(self) -> int:
        """How many times it has been saved."""
        return len(self.splices)

    @property
    def about(self) -> str | None:
        """The id of the member of the cast whose notes these are. Notes are in no chapter."""
        return self.id.removeprefix(_NOTES) if self.id.startswith(_NOTES) else None

    def __repr__(self) -> str:
        """A cell's output is saved in the notebook, so it shows nothing private or erased."""
        if self.private or self.withdrawn:
            return "<A private entry>"
        return f"ProseEntry({self.name!r}, {self.text!r})"

    def milestones(self) -> Iterator[str]:
        """The text as it stood before each revision that cut something from it, oldest first."""
        text = ""
        for at, cut, insert in self.splices:
            if cut:
                yield text
            text = _spliced(text, at, cut, insert)


class Prose:
    """Every entry of a campaign."""

    def __init__(self) -> None:
        self.entries: dict[str, ProseEntry] = {}
        self.chapters: defaultdict[int, list[ProseEntry]] = defaultdict(list)
        self._mentioning: defaultdict[str, dict[str, ProseEntry]] = defaultdict(dict)
        self._unread: dict[str, ProseEntry] = {}

    def mentioning(self, member_id: str) -> list[ProseEntry]:
        """The entries that mention this id."""
        return [e for e in self.ever_mentioning(member_id) if f"]({member_id})" in e.text]

    def ever_mentioning(self, member_id: str) -> list[ProseEntry]:
        """Those, and the entries from which a mention of it has been cut."""
        while self._unread:
            _, entry = self._unread.popitem()
            self._index(entry, entry.text)
        return list(self._mentioning[member_id].values())

    def _index(self, entry: ProseEntry, text: str) -> None:
        for mention in MENTION.finditer(text):
            self._mentioning[mention["id"]][entry.id] = entry

    def fold(self, step: Step, order: int) -> ProseEntry:
        """Take in a `write` step."""
        entry = self.entries.get(step["entry"])
        if entry is None:
            entry = ProseEntry(
                str(step["entry"]), step["chapter"], step["who"], order, str(step.get("name", ""))
            )
            self.entries[entry.id] = entry
            if not entry.about:
                self.chapters[entry.chapter].append(entry)
        splice = at, cut, _ = step["at"], step["cut"], step["text"]
        if cut:
            start, end = max(0, at - _LONGEST_MENTION), at + cut + _LONGEST_MENTION
            self._index(entry, entry.text[start:end])
        entry.text = _spliced(entry.text, *splice)
        entry.splices.append(splice)
        entry.private = bool(step.get("private", entry.private))
        entry.was_private |= entry.private
        entry.given.update(step.get("given", ()))
        self._unread[entry.id] = entry
        return entry


def named_entry(chapter: int, name: str, who: str | None = None) -> str:
    """The id of the entry that `write` knows by a name, such as "plan" or "title"."""
    return fingerprint(chapter, fold(name), who)


def notes_entry(member_id: str) -> str:
    """The id of the entry that holds the player's notes on a member of the cast."""
    return _NOTES + member_id


def splice_between(old: str, new: str) -> Step:
    """The fields of the `write` step that turns one text into another."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return {"at": start, "cut": len(old) - start - end, "text": new[start : len(new) - end]}


def _shared_start(one: str, other: str) -> int:
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


def _spliced(text: str, at: int, cut: int, insert: str) -> str:
    return text[:at] + insert + text[at + cut :]
