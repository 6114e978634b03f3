"""The chance of getting in, as a Markov chain.

The hacker plays on to the end, never pushes or spends bravado after a roll, and keeps breaks for
what would end the hack. Only the number of successes still needed can go both up and down, so each
position is one tridiagonal system over that number, given the positions that can follow it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.dice.distribution import Distribution, total_of
from utopia_nb.games.utopia.rules.hacking.countermeasures import (
    DIVERTED,
    FATAL,
    FIREWALL,
    FLOOD_BLOCKED,
    Weights,
)
from utopia_nb.games.utopia.rules.rolls.checks import Stakes

Chances = NDArray[np.float64]
"""The chance of getting in, by the number of successes still needed."""


class Dice(NamedTuple):
    """A hacking roll: its d10s, and all the rest of it as a distribution."""

    d10: int
    low: int
    rest: tuple[float, ...]
    mishap: float = 0
    complicated: bool = False

    @classmethod
    def of(cls, stakes: Stakes, difficulty: int) -> "Dice":
        """A roll's dice, where `difficulty` is the system's own share of what it is against."""
        others = stakes.pool.copy()
        others.dice = [die for die in others.dice if die.sides != 10]
        rest = others.distribution().minus(stakes.against.distribution())
        low = rest.low + difficulty + stakes.ties_succeed
        d10, chances = stakes.pool.sides.count(10), tuple(rest.chances.tolist())
        return cls(d10, low, chances, stakes.mishap, stakes.complicated)


HOPELESS = Dice(0, -1000, (1.0,))
"""A roll that cannot succeed."""


class Setup(NamedTuple):
    """What stays the same throughout a hack."""

    usual: Dice
    with_virus: Dice
    table: Weights
    forked: bool = False


class Position(NamedTuple):
    """Where a hack stands, apart from its successes."""

    difficulty: int
    breaks: int = 0
    floods: tuple[int, ...] = ()
    known: tuple[str, ...] = ()
    """The countermeasures that come next, where a probe has found them."""
    infected: bool = False
    next_roll: Dice | None = None
    """The next roll alone, when it is not like the others."""


def chance_from(setup: Setup, at: Position, needed: int) -> float:
    """The chance of getting in."""
    return float(_solver(setup, at, needed).chances(at)[needed])


def chance_after(setup: Setup, at: Position, needed: int, tag: str) -> float:
    """The chance of getting in once this countermeasure has taken effect."""
    struck, more = _strike(at, tag)
    return chance_from(setup, struck, needed + more) if struck else 0.0


def chance_with_floods(setup: Setup, at: Position, needed: int, floods: int) -> float:
    """The chance of getting in before the d6 of each DDoS is rolled."""
    starts = _flooded(at, floods)
    return sum(chance_from(setup, each, needed) for each in starts) / len(starts)


def chance_in_steps(setup: Setup, at: Position, needed: int, floods: int) -> Iterator[float | None]:
    """`chance_with_floods`, after short steps that solve from the most firewalls down."""
    solver = _solver(setup, at, needed)
    for start in _flooded(at._replace(known=(), next_roll=None), floods):
        for difficulty in reversed(range(at.difficulty, solver.hardest + 1, FIREWALL)):
            solver.chances(start._replace(difficulty=difficulty))
            yield None
    yield chance_with_floods(setup, at, needed, floods)


def _flooded(at: Position, floods: int) -> list[Position]:
    """The position after each way that so many DDoS dice can fall."""
    throws = product(range(1, 7), repeat=floods)
    return [at._replace(floods=tuple(sorted(at.floods + faces))) for faces in throws]


def _strike(at: Position, tag: str) -> tuple[Position | None, bool]:
    """Where a countermeasure leaves the hack, and whether it needs one more success."""
    if tag in FATAL:
        return None, False
    if tag == "firewall":
        return at._replace(difficulty=at.difficulty + FIREWALL), False
    return at._replace(infected=True) if tag == "virus" else at, tag == "encryption"


@cache
def _floods_left(floods: tuple[int, ...]) -> list[tuple[tuple[int, ...], float]]:
    blocked = FLOOD_BLOCKED / 10
    return [
        (
            tuple(cut for cut, holds in zip(floods, held, strict=True) if holds),
            prod(1 - blocked if holds else blocked for holds in held),
        )
        for held in product((True, False), repeat=len(floods))
    ]


@lru_cache(maxsize=4096)
def _beats(dice: Dice, difficulty: int) -> tuple[float, float]:
    """The chances of a success without a complication, and of one with."""
    rest = Distribution(dice.low, np.array(dice.rest))
    success = rest.plus(total_of((10,) * dice.d10)).above(difficulty)
    without_ones = rest.plus(total_of((9,) * dice.d10)).shifted(dice.d10)
    clean = 0 if dice.complicated else 0.9**dice.d10 * without_ones.above(difficulty)
    return clean * (1 - dice.mishap), (success - clean) * (1 - dice.mishap)


class _Solver:
    def __init__(self, setup: Setup, most_needed: int, hardest: int) -> None:
        self._setup, self.hardest = setup, hardest
        self._same, self._fewer, self._more = (np.eye(most_needed, k=k) for k in (0, -1, 1))
        self._hopeless: Chances = np.eye(1, most_needed + 1)[0]
        self.chances, self._struck = cache(self._solve), cache(self._before_countermeasure)

    def _meet(self, at: Position, tag: str) -> tuple[Position | None, bool]:
        if self._setup.forked and tag in DIVERTED:
            return at, False
        if at.breaks and tag in FATAL:
            return at._replace(breaks=at.breaks - 1), False
        return _strike(at, tag)

    def _countermeasure(self, at: Position) -> tuple[Chances, float, float]:
        """A countermeasure's share of the chances by way of other positions, then how likely it is
        to leave this one as it is, and to leave it needing one more success."""
        onward, stays = np.zeros(len(self._hopeless)), [0.0, 0.0]
        then = at._replace(known=at.known[1:]) if at.known else at
        for tag, chance in [(at.known[0], 1.0)] if at.known else self._setup.table:
            after, longer = self._meet(then, tag)
            if after == at:
                stays[longer] += chance
            elif after:
                later = self.chances(after)[int(longer) :]
                onward[: len(later)] += chance * later
        return onward, stays[0], stays[1]

    def _before_countermeasure(self, at: Position) -> Chances:
        """The chances as a countermeasure is about to be met."""
        (onward, same, longer), here = self._countermeasure(at), self.chances(at)
        onward += same * here
        onward[:-1] += longer * here[1:]
        return onward

    def _solve(self, at: Position) -> Chances:
        setup = self._setup
        dice = at.next_roll or (setup.with_virus if at.infected else setup.usual)
        clean, marred = _beats(dice, at.difficulty - sum(at.floods))
        if at.difficulty > self.hardest or not (clean + marred or at.next_roll):
            return self._hopeless
        failed = 1 - clean - marred

        # What follows a roll with no countermeasure, and one with: other positions, or this one.
        calm, struck = np.zeros((2, len(self._hopeless)))
        calm_here = struck_here = longer_here = 0.0
        for floods, held in _floods_left(at.floods):
            if floods == at.floods and not at.next_roll:
                onward, same, longer = self._countermeasure(at)
                calm_here, struck_here, longer_here = held, held * same, held * longer
                struck += held * onward
            else:
                then = at._replace(floods=floods, next_roll=None)
                calm += held * self.chances(then)
                struck += held * self._struck(then)

        fewer = clean * calm_here + marred * struck_here
        same = marred * longer_here + failed * struck_here
        system = (1 - same) * self._same - fewer * self._fewer - failed * longer_here * self._more
        elsewhere = clean * calm[:-1] + marred * struck[:-1] + failed * struck[1:]
        elsewhere[0] += fewer
        return np.concatenate(([1.0], np.linalg.solve(system, elsewhere)))


_cached_solver = lru_cache(maxsize=32)(_Solver)


def _solver(setup: Setup, at: Position, needed: int) -> _Solver:
    # Room for at least 16 more encryptions and 40 more firewalls: what lies beyond is below 1e-8.
    # The bounds are rounded so that a whole hack shares one solver.
    return _cached_solver(setup, (needed // 8 + 3) * 8, (at.difficulty // 40 + 3) * 40)
