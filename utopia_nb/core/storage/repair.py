"""Making what can be made of a damaged save."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from utopia_nb.core.history import FOLD_ERRORS, History
from utopia_nb.core.records import CAMPAIGN
from utopia_nb.core.storage.save import Step, encode
from utopia_nb.core.storage.steps import verify

MOST_PASSES = 5

Lines = list[tuple[int, bytes]]


class Repair(NamedTuple):
    """A save that opens, and the numbers of the lines that could not go into it."""

    content: bytes
    dropped: list[int]


def repairs(content: bytes) -> Iterator[Repair]:
    """One repaired save; after a merge conflict, one for each side of it."""
    lines = [(n, line) for n, line in enumerate(content.split(b"\n"), 1) if line.strip()]
    for side in _sides(lines):
        try:
            yield _mend(side)
        except FOLD_ERRORS:
            continue  # Without its header, a save has no seed and no game.


def _sides(lines: Lines) -> list[Lines]:
    ours: Lines = []
    theirs: Lines = []
    into = [ours, theirs]
    targets = {b"<": [ours], b"|": [], b"=": [theirs], b">": [ours, theirs]}
    for number, line in lines:
        if line[:1] in targets and line.startswith(line[:1] * 7):
            into = targets[line[:1]]
        else:
            for side in into:
                side.append((number, line))
    return [ours] if ours == theirs else [ours, theirs]


def _mend(lines: Lines) -> Repair:
    """A step that fails may be half folded, so whatever is kept is folded again until all holds."""
    dropped: list[int] = []
    for _ in range(MOST_PASSES):
        kept, failed = _fold(lines)
        dropped += failed
        lines = [(number, encode(step)) for number, step in kept]
        if not failed:
            return Repair(b"".join(line for _, line in lines), sorted(dropped))
    raise ValueError("too damaged")


def _fold(lines: Lines) -> tuple[list[tuple[int, Step]], list[int]]:
    header = json.loads(lines[0][1])
    verify(header)
    history, kept, dropped, seen = History(header), [(1, header)], [], {header["id"]}
    asking: Step = {}
    for number, line in lines[1:]:
        head = history.head
        try:
            step = json.loads(line)
            if step["id"] in seen:
                continue
            if step.get("parent") != head and history.waiting:
                # Its answer may be what was lost, and play has gone on since.
                asking.pop("prompt", None)
                history.waiting.asked, history.waiting = None, None
            step["parent"] = head
            if step["step"] == "write" and step["entry"] not in history.prose.entries:
                step = {"chapter": _chapter(history), "who": None, **step}
            verify(step)
            history.fold(step)
        except FOLD_ERRORS:
            history.head = head
            dropped.append(number)
        else:
            seen.add(step["id"])
            kept.append((number, step))
            asking = step if "prompt" in step else asking
    return kept, dropped


def _chapter(history: History) -> object:
    calendar = history.state.records.get(CAMPAIGN)
    return calendar.fields.get("chapter", 1) if calendar else 1
