"""Dice notation such as `2d10 + 3d6 - 1`, and rolling it outside any campaign."""

import re
from functools import lru_cache
from random import random
from typing import NamedTuple

from utopia_nb.core.errors import PlayError, shorten

MOST_DICE = 1000
MOST_SIDES = 1000
LONGEST_NOTATION = 200

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*)\s*d\s*([0-9]+|%|f)|([0-9]+))\s*", re.IGNORECASE)


class Notation(NamedTuple):
    """Parsed notation: each die's sides and sign, and the flat modifier."""

    sides: tuple[int, ...]
    signs: tuple[int, ...]
    modifier: int

    def total(self, faces: tuple[int, ...]) -> int:
        """The result for these faces."""
        return sum(map(int.__mul__, self.signs, faces)) + self.modifier


class FreeRoll(NamedTuple):
    """The result of `roll`."""

    notation: str
    faces: tuple[int, ...]
    total: int


FATE = 0
"""Stands for a Fate die wherever a die is given by its sides."""


def faces_of(sides: int) -> range:
    """The faces that a die can show."""
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


def die_name(sides: int) -> str:
    """'d6', or 'dF'."""
    return "dF" if sides == FATE else f"d{sides}"


def parse(text: str) -> Notation:
    """Read dice notation."""
    if not isinstance(text, str) or not text.strip() or len(text) > LONGEST_NOTATION:
        raise PlayError(
            f"Write dice like 2d10 + 3d6 - 1, in at most {LONGEST_NOTATION} characters."
        )
    return _parse(text)


@lru_cache(maxsize=256)
def _parse(text: str) -> Notation:
    plain = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    sides: list[int] = []
    signs: list[int] = []
    modifier = position = 0
    while position < len(plain):
        term = _TERM.match(plain, position)
        if not term or (position and not term[1]):
            raise PlayError(
                f"{shorten(text)} stops making sense at {shorten(plain[position:].strip())}."
                " Write dice like 2d10 + 3d6 - 1."
            )
        position = term.end()
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            modifier += sign * int(term[4])
            continue
        count = int(term[2] or 1)
        if len(sides) + count > MOST_DICE:
            raise PlayError(f"That is too many dice: roll at most {MOST_DICE} at once.")
        if term[3].isdigit() and not 1 <= int(term[3]) <= MOST_SIDES:
            raise PlayError(f"A die has from 1 to {MOST_SIDES} sides, not {term[3]}.")
        size = int(term[3]) if term[3].isdigit() else 100 if term[3] == "%" else FATE
        sides += [size] * count
        signs += [sign] * count
    return Notation(tuple(sides), tuple(signs), modifier)


def roll(notation: str) -> FreeRoll:
    """Roll dice such as `2d10 + 3d6 - 1`, `d%` or `4dF`, outside any campaign."""
    dice = parse(notation)
    faces = tuple([int(random() * n) + 1 if n else int(random() * 3) - 1 for n in dice.sides])
    return FreeRoll(notation, faces, dice.total(faces))
