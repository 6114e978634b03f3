"""Dice notation such as `2d10 + 3d6 - 1` or `4d6kh3`, and rolling it outside any campaign."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod
from random import random
from typing import NamedTuple

from utopia_nb.core.dice.faces import FATE, MOST_SIDES
from utopia_nb.core.errors import PlayError, shorten

MOST_DICE = 1000
LONGEST_NOTATION = 200

_DICE = re.compile(
    r"(?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+|%|f)(?P<explodes>!?)"
    r"(?:\s*(?P<keeps>k[hl]?|d[hl])(?P<some>[0-9]*))?|(?P<number>[0-9]+)",
    re.IGNORECASE,
)
_SPACE_OR_LABEL = re.compile(r"(?:\s|\[[^\]]*\]|#.*)*", re.DOTALL)
_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{MULTIPLICATION SIGN}xX", "--***")

Roller = Callable[[Sequence[int]], list[int]]
"""Gives a face for each of some dice, which are given by their sides."""


class Throw:
    """The dice of one roll. Those that explosions add come last."""

    __slots__ = ("_roller", "dropped", "faces", "sides", "totals")

    def __init__(self, notation: "Notation", roller: Roller) -> None:
        self._roller, self.sides = roller, notation.sides
        self.faces = roller(self.sides)
        self.dropped: list[int] = []
        """The places of the dice that do not count."""
        self.totals = tuple([part(self) for part in notation.parts])

    def add(self, sides: int) -> int:
        """Roll one more die, and return its place."""
        self.sides += (sides,)
        self.faces = [*self.faces, *self._roller([sides])]
        return len(self.faces) - 1


Value = Callable[[Throw], int]


class Notation(NamedTuple):
    """Parsed notation: the sides of each die, and how to add up each part between commas."""

    sides: tuple[int, ...]
    parts: tuple[Value, ...]


class FreeRoll(NamedTuple):
    """The result of `roll`."""

    notation: str
    faces: tuple[int, ...]
    total: int
    totals: tuple[int, ...]
    """One for each roll in notation such as `1d20, 1d2`. `total` is the first."""


def parse(text: str) -> Notation:
    """Read dice notation."""
    if not isinstance(text, str) or not text.strip() or len(text) > LONGEST_NOTATION:
        raise PlayError(
            f"Write dice like 2d10 + 3d6 - 1, in at most {LONGEST_NOTATION} characters."
        )
    return _parse(text)


@lru_cache(maxsize=256)
def _parse(text: str) -> Notation:
    return _Parser(text).notation()


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._plain = text, text.translate(_SIGNS)
        self._sides: list[int] = []
        self._move_to(0)

    def notation(self) -> Notation:
        parts = [self._sum()]
        while self._take(","):
            parts.append(self._sum())
        if self._at < len(self._text):
            raise self._nonsense(self._at)
        return Notation(tuple(self._sides), tuple(parts))

    def _sum(self) -> Value:
        terms = [(self._take("+-") == "-", self._product())]
        while sign := self._take("+-"):
            terms.append((sign == "-", self._product()))
        return lambda throw: sum([-term(throw) if minus else term(throw) for minus, term in terms])

    def _product(self) -> Value:
        factors = [self._factor()]
        while self._take("*"):
            factors.append(self._factor())
        if len(factors) == 1:
            return factors[0]
        return lambda throw: prod([factor(throw) for factor in factors])

    def _factor(self) -> Value:
        start = self._at
        if self._take("("):
            inside = self._sum()
            if self._take(")"):
                return inside
            raise self._nonsense(self._at if self._at < len(self._text) else start)
        if not (found := _DICE.match(self._plain, start)):
            raise self._nonsense(min(start, len(self._text.rstrip()) - 1))
        self._move_to(found.end())
        if found["number"]:
            number = int(found["number"])
            return lambda _: number
        return self._dice(found)

    def _dice(self, dice: re.Match[str]) -> Value:
        count, name, first = int(dice["count"] or 1), dice["sides"], len(self._sides)
        if name.isdigit() and not 1 <= int(name) <= MOST_SIDES:
            raise PlayError(f"A die has from 1 to {MOST_SIDES} sides, not {name}.")
        sides = int(name) if name.isdigit() else 100 if name == "%" else FATE
        end = first + count * (2 if sides == 66 else 1)
        if end > MOST_DICE:
            raise PlayError(f"That is too many dice: roll at most {MOST_DICE} at once.")
        self._sides += [6 if sides == 66 else sides] * (end - first)
        if dice["explodes"] and sides in (FATE, 1, 66):
            raise PlayError(f"A d{name} cannot explode. Leave out the !.")
        if sides == 66:
            if dice["keeps"]:
                raise PlayError(
                    f"A d66 is two dice read as digits, so {dice['keeps']} does not fit."
                )
            return lambda t: 10 * sum(t.faces[first:end:2]) + sum(t.faces[first + 1 : end : 2])
        if dice["explodes"] or dice["keeps"]:
            return _chosen(dice, range(first, end), sides)
        return lambda throw: sum(throw.faces[first:end])

    def _take(self, signs: str) -> str:
        sign = self._plain[self._at : self._at + 1]
        if not sign or sign not in signs:
            return ""
        self._move_to(self._at + 1)
        return sign

    def _move_to(self, position: int) -> None:
        skipped = _SPACE_OR_LABEL.match(self._plain, position)
        self._at: int = skipped.end() if skipped else position

    def _nonsense(self, position: int) -> PlayError:
        return PlayError(
            f"{shorten(self._text)} stops making sense at {shorten(self._text[position:].strip())}."
            " Write dice like 2d10 + 3d6 - 1."
        )


def _chosen(dice: re.Match[str], first_thrown: range, sides: int) -> Value:
    """The sum of dice that explode on their highest face, or of which only some are kept."""
    keeps, some = (dice["keeps"] or "").lower(), int(dice["some"] or 1)
    if keeps and not 1 <= some <= len(first_thrown):
        raise PlayError(f"{dice[0]} cannot pick {some} of {len(first_thrown)} dice.")

    def value(throw: Throw) -> int:
        places = list(first_thrown)
        for place in places if dice["explodes"] else ():
            if throw.faces[place] == sides and len(throw.faces) < MOST_DICE:
                places.append(throw.add(sides))  # noqa: PERF401 - a new die can explode too
        places.sort(key=throw.faces.__getitem__, reverse=keeps in ("k", "kh", "dl"))
        kept = some if keeps.startswith("k") else len(places) - some * bool(keeps)
        throw.dropped += places[kept:]
        return sum(throw.faces[place] for place in places[:kept])

    return value


def _random_faces(sides: Sequence[int]) -> list[int]:
    return [int(random() * n) + 1 if n else int(random() * 3) - 1 for n in sides]


def roll(notation: str) -> FreeRoll:
    """Roll dice such as `2d10 + 3d6 - 1`, `4d6kh3`, `d66` or `4dF`, outside any campaign."""
    throw = Throw(parse(notation), _random_faces)
    return FreeRoll(notation, tuple(throw.faces), throw.totals[0], throw.totals)
