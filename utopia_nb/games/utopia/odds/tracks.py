"""Wound tracks and margins as arrays, for the odds of a fight."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from utopia_nb.core.dice.distribution import Distribution
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity
from utopia_nb.games.utopia.rules.characters.wounds import BAND, WOUND_LIMIT
from utopia_nb.games.utopia.rules.conflict.blows import Blow

Chances = NDArray[np.float64]
Places = NDArray[np.intp]

TRACKS = list(product(range(WOUND_LIMIT + 1), repeat=3))
"""Every track that is still standing, as its numbers of light, medium and severe wounds."""
DOWN = len(TRACKS)
"""The place of a track with a debilitating wound."""
MOST_WOUNDS = 3 * WOUND_LIMIT + 1
BANDS = len(SEVERITIES) + 1
"""A margin's band is 0 for no wound, and then each severity in turn."""
_STRIDES = ((WOUND_LIMIT + 1) ** 2, WOUND_LIMIT + 1, 1)


def place_of(wounds: Iterable[Severity]) -> int:
    """Where a track with these wounds is among `TRACKS`."""
    marked = list(wounds)
    if "debilitating" in marked:
        return DOWN
    return TRACKS.index(tuple(min(WOUND_LIMIT, marked.count(each)) for each in SEVERITIES[:3]))


@cache
def _after_wound() -> dict[Severity, Places]:
    """For a wound of each severity, the track that every track becomes."""
    rows = [[DOWN] * (DOWN + 1)]
    for rank in (2, 1, 0):
        # A wound with no room at its severity lands as the next worse one would.
        rows.insert(0, rows[0].copy())
        for place, track in enumerate(TRACKS):
            if track[rank] < WOUND_LIMIT:
                rows[0][place] = place + _STRIDES[rank]
    return dict(zip(SEVERITIES, np.array(rows), strict=True))


def wounds_in(blow: Blow, band: int) -> list[Severity]:
    """All that a hit in a band deals to a lone foe."""
    rampage: list[Severity] = ["light"] * blow.rampages(band * BAND)
    return blow.wounds(band * BAND) + rampage


@lru_cache(maxsize=64)
def after_blow(blow: Blow) -> dict[int, Places]:
    """For each band in which a blow wounds, the track that every track becomes."""
    after: dict[int, Places] = {}
    for band in range(1, BANDS):
        for severity in wounds_in(blow, band):
            after[band] = _after_wound()[severity][after.get(band, slice(None))]
    return after


def reach_of(dice: int) -> int:
    """The margin from which this many defensive dice still leave a debilitating wound."""
    return BAND * (len(SEVERITIES) - 1) + 1 + 6 * dice


def margins(total: Distribution, difficulties: Places, reach: int) -> Chances:
    """For each difficulty, the chance of each margin from `-reach` to `reach`, or beyond."""
    at_most = np.concatenate(([0], total.chances.cumsum()))
    places = difficulties[:, None] + np.arange(-reach - total.low, 2 + reach - total.low)
    edges = at_most.take(places, mode="clip")
    edges[:, 0], edges[:, -1] = 0, at_most[-1]
    return edges[:, 1:] - edges[:, :-1]


def hits_and_misses(chances: Chances, *, ties: bool) -> tuple[Chances, Chances]:
    """Margins as those won by and those lost by, each from 0 up. A failed tie is a loss by 0."""
    reach = chances.shape[-1] // 2
    hits, misses = chances[..., reach:].copy(), chances[..., reach::-1].copy()
    if ties:
        hits[..., 1] += hits[..., 0]
        misses[..., 0] = 0
    hits[..., 0] = 0
    return hits, misses


def soaked(chances: Chances, dice: int) -> Chances:
    """Margins from 0 up, once defensive dice have come off them."""
    for _ in range(dice):
        chances = chances @ _less_a_die(chances.shape[-1])
    return chances


@lru_cache(maxsize=32)
def _less_a_die(size: int) -> Chances:
    left = np.maximum(0, np.arange(size)[:, None] - np.arange(1, 7))
    chances: Chances = np.eye(size)[left].mean(axis=1)
    return chances


def banded(chances: Chances) -> Chances:
    """Margins from 0 up, as the chance of each band."""
    return np.add.reduceat(chances, [0, *range(1, reach_of(0) + 1, BAND)], axis=-1)
