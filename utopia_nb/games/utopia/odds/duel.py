"""The exact chance of beating one foe by attacking every round, as a Markov chain.

The fighter never spends bravado and rolls defensive dice until a wound is gone. With crits, each
is a Crushing Blow and each complication a fumble.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from utopia_nb.core.dice.distribution import total_of
from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.odds.tracks import (
    BANDS,
    DOWN,
    MOST_WOUNDS,
    Chances,
    Places,
    after_blow,
    banded,
    hits_and_misses,
    margins,
    reach_of,
    soaked,
)
from utopia_nb.games.utopia.rules.conflict.blows import Blow
from utopia_nb.games.utopia.rules.conflict.crits import CRUSHING_BLOW
from utopia_nb.games.utopia.rules.rolls.checks import ONES, TENS

MOST_DEFENSIVE_DICE = 20
HIGHEST_RATING = 200
PLAIN_BLOW, NO_BLOW = Blow(), Blow(count=0)
_ORDERS = np.array([[comb(n + j, j) for j in range(MOST_WOUNDS)] for n in range(MOST_WOUNDS)])
"""The orders in which n hits and j wounds taken can come before the last hit."""
_EACH_TRACK = np.eye(DOWN + 1)
_NUDGE = 1e-14
"""Keeps the chain solvable where neither side can ever wound the other."""


class Swing(NamedTuple):
    """One round's roll, and what a hit does."""

    pool: Pool
    blow: Blow = PLAIN_BLOW
    harder: int = 0
    """What is added to the foe's rating."""
    safe: bool = False
    """A miss brings no wound."""


@dataclass(frozen=True)
class Duel:
    """A fight with one foe, apart from their rating. Tracks are places in `tracks.TRACKS`."""

    usual: Swing
    first: Swing | None = None
    """The next round alone, when it is not like the others."""
    track: int = 0
    foe_track: int = 0
    defensive_dice: int = 0
    powered_armor: int = 0
    foe_armor: int = 0
    ties: bool = False
    crits: bool = True

    @property
    def reach(self) -> int:
        """The widest margin that differs from those beyond it."""
        return reach_of(max(self.foe_armor, self.powered_armor + self.defensive_dice))

    def chances(self, ratings: Places) -> Chances:
        """The chance of winning against each of these ratings."""
        return next(each for each in self.in_steps(ratings) if each is not None)

    def in_steps(self, ratings: Places) -> Iterator[Chances | None]:
        """The same, after None wherever the work can pause."""
        if DOWN in (self.track, self.foe_track):
            yield np.full(len(ratings), float(self.track != DOWN))
        elif self.crits or self.defensive_dice or self.first:
            yield from _solve(self, ratings)
        else:
            yield np.clip(_race(self, ratings), 0, 1)


def _through_armor(duel: Duel, chances: Chances) -> tuple[Chances, Chances]:
    """Margins as the bands of hits, and the margins of misses, after each side's powered armor."""
    hits, misses = hits_and_misses(chances, ties=duel.ties)
    return banded(soaked(hits, duel.foe_armor)), soaked(misses, duel.powered_armor)


def _race(duel: Duel, ratings: Places) -> Chances:
    """Without crits the two tracks fill independently, and rounds that wound nobody drop out."""
    swing = duel.usual
    total, difficulties = swing.pool.distribution(), np.maximum(0, ratings + swing.harder)
    hits, misses = _through_armor(duel, margins(total.floored(0), difficulties, duel.reach))
    dealing = after_blow(swing.blow)
    if not dealing:
        return np.zeros(len(ratings))
    hits, misses = hits.T[min(dealing) :], banded(misses).T[1:]
    decisive = np.add.reduce(hits) + np.add.reduce(misses) + _NUDGE
    felled = _run(duel.foe_track, hits / decisive, swing.blow, MOST_WOUNDS)[1:, DOWN]
    hurt = _run(duel.track, misses / decisive, PLAIN_BLOW, MOST_WOUNDS - 1)[:, :DOWN]
    won: Chances = np.add.reduce(felled * _ORDERS.dot(np.add.reduce(hurt, 1)))
    return won


def _run(start: int, chances: Chances, blow: Blow, blows: int) -> Chances:
    """By number of blows, track and rating, the weight of the ways of getting there."""
    moves, weights = _moves(blow), chances[:, None].repeat(DOWN, axis=1)
    tracks = np.zeros((blows + 1, DOWN + 1, chances.shape[1]))
    tracks[0, start] = 1
    tracks[1] = moves[:, start::DOWN].dot(chances)
    for count in range(1, blows):
        moves.dot((weights * tracks[count, :DOWN]).reshape(moves.shape[1], -1), tracks[count + 1])
    return tracks


@lru_cache(maxsize=64)
def _moves(blow: Blow) -> Chances:
    """A column for each band that wounds and each track, with a 1 at the track that follows."""
    ends = np.concatenate([after[:DOWN] for after in after_blow(blow).values()])
    return _EACH_TRACK.take(ends, axis=1)


class _Round:
    """A swing as matrices from one footing to the next: a rating, with or without a fumble."""

    def __init__(self, duel: Duel, swing: Swing, ratings: Places) -> None:
        self._dealing = after_blow(swing.blow)
        same = np.eye(len(ratings))
        crushed = np.searchsorted(ratings, np.maximum(0, ratings - CRUSHING_BLOW))
        self._ratings = np.array([same, same[crushed]])
        hits, self._misses = _through_armor(duel, _outcomes(duel, swing, ratings))
        # Only a success can crit.
        self._misses[:, 0] += self._misses[:, 1]
        self._misses[:, 1] = 0
        if swing.safe:
            self._misses[..., 0] = self._misses.sum(axis=-1)
            self._misses[..., 1:] = 0
        self._hits = [self._matrix(hits[..., band]) for band in range(BANDS)]
        self._left = [self._misses]
        for _ in range(duel.defensive_dice):
            self._left.append(soaked(self._left[-1], 1))
        stopped = np.diff([left[..., 0] for left in self._left], axis=0, prepend=0)
        self._stopped = [self._matrix(each) for each in stopped]
        """Misses that come to nothing, by the defensive dice they cost."""
        harmless = (self._hits[band] for band in range(BANDS) if band not in self._dealing)
        self.stays: Chances = sum(harmless, self._stopped[0])
        """Rounds that wound nobody and cost no dice."""

    def _matrix(self, chances: Chances) -> Chances:
        size = 2 * chances.shape[-1]
        matrix: Chances = np.einsum("fcgr,crs->frgs", chances, self._ratings).reshape(size, size)
        return matrix

    def by_hitting(self, wins: Chances) -> Chances:
        """The share of the chance of winning that comes by way of dealing a wound now."""
        onward = np.zeros_like(wins)
        for band, after in self._dealing.items():
            onward += self._hits[band] @ wins.take(after, axis=2)
        return onward

    def by_wounds(self, wins: Chances, dice: int, tracks: slice | list[int]) -> Chances:
        """The share by way of taking a wound, after which no defensive dice are left."""
        bands, taking = banded(self._left[dice]), after_blow(PLAIN_BLOW).items()
        ways = [self._matrix(bands[..., band]) @ wins[to[tracks]] for band, to in taking]
        return sum(ways[1:], ways[0])

    def by_dice(self, wins: list[Chances]) -> Chances | float:
        """The share by way of stopping a wound, given the chances with fewer dice."""
        return sum(a @ b for a, b in zip(self._stopped[1:], reversed(wins), strict=False))


def _outcomes(duel: Duel, swing: Swing, ratings: Places) -> Chances:
    """The chances by fumble carried, a 10 rolled, a 1 rolled, rating and margin."""
    difficulties, by_fumble = np.maximum(0, ratings + swing.harder), []
    lacking = [frozenset(), ONES, TENS, ONES | TENS] if duel.crits else [frozenset()] * 4
    totals = [swing.pool.distribution(faces) for faces in lacking]
    for lost in (total_of(()), total_of((6,))):
        every, no_one, no_ten, neither = (
            margins(total.minus(lost).floored(0), difficulties, duel.reach) for total in totals
        )
        both = every - no_one - no_ten + neither
        by_fumble.append([[neither, no_ten - neither], [no_one - neither, both]])
    return np.array(by_fumble)


def _solve(duel: Duel, asked: Places) -> Iterator[Chances | None]:
    """Each pass over the tracks is right for one more wound, so a fixed number of them is exact."""
    # Every rating beyond the reach of the dice is as hopeless as the first of them.
    swings = filter(None, (duel.usual, duel.first))
    highest = max(sum(each.pool.sides) + each.pool.modifier - each.harder for each in swings)
    asked = np.minimum(asked, max(0, highest) + 1)
    lowered = asked[:, None] - CRUSHING_BLOW * np.arange(asked.max() + 1)
    ratings = np.unique(np.maximum(0, lowered))
    usual = _Round(duel, duel.usual, ratings)
    at_length: Chances = np.linalg.inv(
        (1 + _NUDGE) * np.eye(len(usual.stays)) - usual.stays
    ).astype(float)
    # With no defensive dice: the chance by own track, footing and foe's track.
    bare = np.zeros((DOWN + 1, len(at_length), DOWN + 1))
    bare[:DOWN, :, DOWN] = 1
    for _ in range(2 * MOST_WOUNDS):
        yield None
        onward = usual.by_wounds(bare, 0, slice(DOWN)) + usual.by_hitting(bare[:DOWN])
        bare[:DOWN, :, :DOWN] = (at_length @ onward)[..., :DOWN]

    # While dice are left, the fighter's track is still as it began.
    own, fewer = [duel.track], list[Chances]()
    here = bare[own]
    for dice in range(1, duel.defensive_dice + 1):
        yield None
        fewer.append(here.copy())
        missing = usual.by_wounds(bare, dice, own) + usual.by_dice(fewer)
        for _ in range(MOST_WOUNDS):
            here[..., :DOWN] = (at_length @ (missing + usual.by_hitting(here)))[..., :DOWN]
    if duel.first:
        yield None
        first = _Round(duel, duel.first, ratings)
        missing = first.by_wounds(bare, duel.defensive_dice, own) + first.by_dice(fewer)
        here = missing + first.by_hitting(here) + first.stays @ here
    yield np.clip(here[0, np.searchsorted(ratings, asked), duel.foe_track], 0, 1)
