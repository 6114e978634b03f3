"""Reading a plain list, such as a table that was copied from a PDF."""

import re
from itertools import pairwise
from typing import NamedTuple

from utopia_nb.core.content.table_files.cells import Line
from utopia_nb.core.content.table_files.ranges import (
    RANGE,
    Dice,
    are_rolls,
    dice_in,
    follows,
    span_of,
)

_BULLET = re.compile(r"[-*•]\s+")
_NUMBERED = re.compile(
    rf"(?P<roll>{RANGE})(?:(?P<mark>[.):](?![0-9]))\s*|\s+)(?P<dash>[-–—] )?(?P<text>\S.*)",
    re.IGNORECASE,
)
_MOST_TITLES = 6


class _Item(NamedTuple):
    number: int
    whole: str
    bullet: bool
    roll: str = ""
    text: str = ""
    marked: bool = False
    """Its number is a range, or has a mark after it, so it is not a count of something."""

    @property
    def span(self) -> range:
        return span_of(self.roll) or range(0)


def list_lines(text: str, *, rolls: bool | None) -> tuple[Dice | None, list[Line]]:
    """The dice that the title names, and each row as its text, or as its roll and its text."""
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    items = [_item(number, line) for number, line in lines if not line.startswith("#")]
    numbered = [item for item in items if item.span]
    above = [line for number, line in lines if numbered and number < numbered[0].number]
    headings = (line for line in reversed(above[-_MOST_TITLES:]) if len(line.split()) <= 6)
    dice = next(filter(None, map(dice_in, headings)), None)
    if rolls is None:
        rolls = _are_numbered(items, numbered, dice)
    if rolls and numbered:
        return dice, _ranged(items[items.index(numbered[0]) :])
    titled = items and not items[0].bullet and (items[0].whole.endswith(":") or _bulleted(items))
    return None, [Line(item.number, [item.whole]) for item in items[bool(titled) :]]


def _item(number: int, line: str) -> _Item:
    bullet = _BULLET.match(line)
    whole = line[bullet.end() :] if bullet else line
    if not (found := _NUMBERED.fullmatch(whole)):
        return _Item(number, whole, bool(bullet))
    marked = bool(found["mark"] or found["dash"] or not found["roll"].isdigit())
    return _Item(number, whole, bool(bullet), found["roll"], found["text"], marked)


def _bulleted(items: list[_Item]) -> bool:
    return len(items) > 2 and all(item.bullet for item in items[1:])


def _are_numbered(items: list[_Item], numbered: list[_Item], dice: Dice | None) -> bool:
    """Whether the numbers that begin the lines are rolls, and not counts as in `- 2 stims`."""
    if sum(item.marked for item in numbered) * 2 > len(items):
        return True
    if not numbered or (numbered[0].bullet and not dice and not numbered[0].marked):
        return False
    rows = _rows_among(numbered)
    if dice and len(rows) > 1:
        return True
    in_order = numbered[0].span[0] == min(item.span[0] for item in numbered)
    starts = numbered[0].span[0] <= 1 and len(numbered) * 2 > len(items)
    return in_order and (starts or (len(rows) > 2 and are_rolls(item.span for item in rows)))


def _rows_among(numbered: list[_Item]) -> list[_Item]:
    """Leave out lines that only begin with a number because a row wrapped there."""
    if are_rolls(item.span for item in numbered):
        return numbered
    rows = numbered[:1]
    for item in numbered[1:]:
        if item.marked or item.bullet or follows(item.span, rows[-1].span):
            rows.append(item)
    # With a gap or a slip among the numbers, each is a row, so that the mistake is reported.
    strays = [item for item in numbered if item.number > rows[-1].number]
    has_gap = any(follows(b.span, a.span) for a, b in pairwise(strays))
    return numbered if has_gap else rows


def _ranged(items: list[_Item]) -> list[Line]:
    starts = {item.number for item in _rows_among([item for item in items if item.span])}
    rows: list[tuple[int, str, list[str]]] = []
    for item in items:
        if item.number in starts:
            rows.append((item.number, item.roll, [item.text]))
        elif item.bullet or item.whole[:2] in ("— ", "– "):
            rows.append((item.number, "", [item.whole.lstrip("—– ")]))
        else:
            rows[-1][2].append(item.whole)
    return [Line(number, [roll, " ".join(parts)]) for number, roll, parts in rows]
