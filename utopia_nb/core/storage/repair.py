"""Making what can be made of a damaged save. Nothing is made up, and every loss is told."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import in_ranges
from utopia_nb.core.state.history import FOLD_ERRORS, History
from utopia_nb.core.state.prose import MENTION, ProseEntry
from utopia_nb.core.state.records import LONGEST_TEXT, Step
from utopia_nb.core.storage.branches import Branch, Line, branches
from utopia_nb.core.storage.reader import Reader, decode
from utopia_nb.core.storage.save import encode
from utopia_nb.core.storage.steps import verify

MOST_PASSES = 5
_UNKNOWN = "\0"


class Repair(NamedTuple):
    """A save that opens, and a sentence for each thing that it lacks."""

    content: bytes
    losses: list[str]


def repairs(content: bytes) -> Iterator[Repair]:
    """One repaired save; after a merge, one for each side of it."""
    for branch in branches(content):
        try:
            yield _mend(branch)
        except (PlayError, *FOLD_ERRORS):
            continue  # Without its header, a save has no seed and no game.


def _mend(branch: Branch) -> Repair:
    """A step that fails may be half folded, so the rest are folded again until all holds."""
    dropped: set[int] = set()
    for _ in range(MOST_PASSES):
        mending = _Mending(branch.header)
        failed = {line.number for line in branch.lines if not mending.take(line, dropped)}
        if failed == dropped:
            lacking = [
                f"It lacks line {in_ranges(each, ' to ')}."
                for each in [dropped | branch.unused]
                if each
            ]
            return Repair(b"".join(map(encode, mending.steps)), lacking + list(mending.losses()))
        dropped = failed
    raise ValueError("too damaged")


class _Mending:
    """Folds a branch's lines, and joins them up across those that are lost.

    A revision of a passage says only where to cut and what to put there. After a lost line that
    may have revised the same passage, it would garble the text, so the passage stays as it was.
    """

    def __init__(self, header: bytes) -> None:
        self._reader = Reader(Path())
        self.steps = [self._reader.take(decode(header))]
        verify(self.steps[0])
        self._history = History(self.steps[0])
        self._asking: Step = {}
        self._sound: set[str] = set()
        """The passages of which no revision can have been lost."""
        self._unplaced: defaultdict[str, list[Step]] = defaultdict(list)
        self._notes: list[str] = []

    def take(self, line: Line, dropped: set[int]) -> bool:
        """Fold a line if it can be."""
        if line.after_gap:
            self._sound.clear()
            self._notes.append(
                f"Something is missing before line {line.number}: an action, an undo, some words,"
                " or the mark that made a passage private. Check the sheet and the diary there."
            )
        try:
            if line.number not in dropped:
                self._fold(decode(line.content), line)
                return True
        except (PlayError, *FOLD_ERRORS):
            self._history.head = self.steps[-1]["id"]
        self._lose(decode(line.content))
        return False

    def _lose(self, step: object) -> None:
        if not isinstance(step, dict) or (step.get("step") != "write" and "entry" not in step):
            return
        if _is_splice(step):
            self._sound.discard(step["entry"])
            self._unplaced[step["entry"]].append(step)
        else:
            self._sound.clear()

    def _fold(self, step: Step, line: Line) -> None:
        history = self._history
        if (line.after_gap or step["parent"] != history.head) and history.waiting:
            self._stop_waiting(step, line.number)
        step["parent"] = history.head
        unplaced = None
        if step["step"] == "write" and step["entry"] not in self._sound:
            if step["entry"] in history.prose.entries:
                unplaced, step = step, _without_words(step)
            elif "chapter" not in step:
                raise ValueError("the passage's first line is lost")
        step = self._reader.take(step)
        verify(step)
        history.fold(step)
        if unplaced:
            self._lose(unplaced)
        elif step["step"] == "write":
            self._sound.add(step["entry"])
        self.steps.append(step)
        self._asking = step if "prompt" in step else self._asking

    def _stop_waiting(self, step: Step, number: int) -> None:
        """Its answer may be what was lost, and play has gone on since."""
        waiting = self._history.waiting
        if waiting and step.get("action") != waiting.id:
            self._asking.pop("prompt", None)
            waiting.asked, self._history.waiting = None, None
            self._notes.append(
                f"'{waiting.title}' was waiting for a choice before line {number}, and stops there."
            )

    def losses(self) -> Iterator[str]:
        """What is missing, and the words that could not be put in their place."""
        yield from self._notes
        for entry_id, revisions in self._unplaced.items():
            entry = self._history.prose.entries.get(entry_id)
            words = _typed(revisions)
            later = f" Typed into it afterwards: {words}" if words else ""
            if entry:
                yield f"{_named(entry)} is as it was before the damage, without later edits.{later}"
            else:
                yield f"A passage whose beginning is lost is left out.{later}"


def _is_splice(step: Step) -> bool:
    counts = [step.get("at"), step.get("cut")]
    return all(isinstance(step.get(field), str) for field in ("entry", "text")) and all(
        type(count) is int and 0 <= count <= 2 * LONGEST_TEXT for count in counts
    )


def _without_words(step: Step) -> Step:
    """A revision that changes no text. It may still make its passage private, but not public."""
    kept = {name: step[name] for name in ("step", "id", "parent", "entry")}
    return (
        kept | {"at": 0, "cut": 0, "text": ""} | ({"private": True} if step.get("private") else {})
    )


def _typed(revisions: list[Step]) -> str:
    """What some revisions leave of their own words, when the text that they revise is unknown."""
    text = ""
    for step in revisions:
        at, end = step["at"], step["at"] + step["cut"]
        text = text[:at].ljust(at, _UNKNOWN) + step["text"] + text[end:]
    pieces = (MENTION.sub(r"\g<name>", piece) for piece in filter(None, text.split(_UNKNOWN)))
    return " … ".join(map(repr, pieces))


def _named(entry: ProseEntry) -> str:
    opening = shorten(MENTION.sub(r"\g<name>", entry.text[:2000]))
    return f"The {'note' if entry.about else 'passage'} {opening}"
