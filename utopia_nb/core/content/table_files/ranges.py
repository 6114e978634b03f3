"""The rolls at the start of a table's rows, and the dice that its heading names."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from utopia_nb.core.content.tables import ROLL
from utopia_nb.core.dice.faces import MOST_SIDES, faces_of
from utopia_nb.core.errors import PlayError

ENDLESS = 10_000
"""Stands for the open end of a range such as `10+`."""

_N = r"([0-9]{1,4})"
_D66 = r"([1-6]) ?; ?([1-6])(?: ?[-–—−] ?([1-6]))?"
_UP_TO = rf"{_N} (?:or|and) (?:less|lower|fewer|under|below)|(?:≤|<=|up to) ?{_N}|{_N}[-–−](?!\S)"
_FROM = rf"{_N} (?:or|and) (?:more|higher|over|above|up)|(?:≥|>=) ?{_N}|{_N}\+"
RANGE = re.sub(
    r"\((?!\?)", "(?:", f"{_D66}|{_FROM}|[<>] ?{_N}|{ROLL}(?![-–−]| or | and )|{_UP_TO}|{ROLL}"
)
"""Any roll, with no groups."""

_DICE = re.compile(r"(?<![a-z0-9])([1-9]?) ?[dw] ?([0-9]{1,4}|%)(?![a-z0-9])", re.IGNORECASE)
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-zé]*\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]+{_MONTH}(?:[-./ ]+[0-9]+)?|{_MONTH}[-./ ]+[0-9]+"
    r"|[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}(?: [0-9:]+)?|[0-9]{1,2}/[0-9]{1,2}|4[0-9]{4}",
    re.IGNORECASE,
)


class Dice(NamedTuple):
    """What a table is rolled with. A die of 66 sides is two d6 read as digits."""

    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}d{self.sides}"

    def throws(self) -> Counter[int]:
        """The number of ways to roll each result."""
        if self == (1, 66):
            return Counter(10 * tens + ones for tens, ones in product(faces_of(6), repeat=2))
        if not 1 <= self.sides**self.number <= MOST_SIDES:
            raise PlayError(f"{self} must fall in at most {MOST_SIDES} ways. Use one die.")
        return Counter(map(sum, product(faces_of(self.sides), repeat=self.number)))


def dice_in(heading: str) -> Dice | None:
    """The dice that a heading such as `2d6 Roll`, `W6` or `dice: 1d6;1d6` names."""
    found = [Dice(int(n or 1), int(s.replace("%", "100"))) for n, s in _DICE.findall(heading)]
    return Dice(1, 66) if found == [(1, 6), (1, 6)] else next(iter(found), None)


def dice_for(spans: list[range]) -> Dice:
    """The dice that some ranges were written for, where no heading says."""
    low, high = min(span[0] for span in spans), max(span[-1] for span in spans)
    if high == ENDLESS:
        raise PlayError("a range such as 10+ needs the dice in a heading, such as 2d6.")
    if low in (2, 3) and high / low in (4, 6, 8, 10, 12, 20):
        return Dice(low, high // low)
    return Dice(1, high)


def span_of(cell: str) -> range | None:
    """The results that a cell such as `4`, `5-8`, `10+` or `1;3-6` stands for."""
    text = cell.lower()
    if found := re.fullmatch(ROLL, text):
        ends = [100 if end == "00" else int(end) for end in (found[1], found[2] or found[1])]
    elif found := re.fullmatch(_D66, text):
        ends = [int(found[1] + end) for end in (found[2], found[3] or found[2])]
    elif re.fullmatch(RANGE, text):
        number = int(re.sub(r"\D", "", text))
        if text[0] == "<" and text[1] != "=":
            number -= 1
        elif text[0] == ">" and text[1] != "=":
            number += 1
        is_floor = text[0] == ">" or re.fullmatch(_FROM, text)
        ends = [number, ENDLESS] if is_floor else [-ENDLESS, number]
    else:
        return None
    return range(ends[0], ends[1] + 1) or None


def follows(span: range, last: range) -> bool:
    """Whether a range begins where another ends, as on a d66 too."""
    return span[0] == last[-1] + 1 or (last[-1] % 10 == 6 and span[0] == last[-1] + 5 > 20)


def are_rolls(spans: Iterable[range]) -> bool:
    """Whether some numbers share out the results of a roll, with no gap and none twice."""
    ordered = sorted(spans, key=lambda span: span[0])
    if not ordered or not all(map(follows, ordered[1:], ordered)):
        return False
    low, high = ordered[0][0], ordered[-1][-1]
    return low <= 1 or (low, high) == (11, 66) or high == ENDLESS or dice_for(ordered).number > 1


def is_date(cell: str) -> bool:
    """Whether a cell looks like what a spreadsheet makes of a range such as 1-2."""
    return bool(_DATE.fullmatch(cell))


def is_roll_or_date(cell: str) -> bool:
    """Whether a cell is a roll, or was one before a spreadsheet saw it."""
    return bool(span_of(cell)) or is_date(cell)
