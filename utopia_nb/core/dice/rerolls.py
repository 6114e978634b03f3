"""Dice that are thrown again: which ones, and the exact distribution of what they come to."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from math import comb
from typing import NamedTuple

import numpy as np

from utopia_nb.core.dice.distribution import NOTHING, Distribution, mixture, total_of
from utopia_nb.core.dice.faces import faces_of

Faces = frozenset[tuple[int, int]]
"""Some faces, each as a die's sides and what it shows."""


class Rerolls(NamedTuple):
    """Every die up to a face is thrown again, and after that a number of the worst."""

    up_to: int = 0
    worst: int = 0


def gain(sides: int, face: int) -> float:
    """What throwing a die again adds on average."""
    return (sides + 1) / 2 - face


def worst_first(dice: Sequence[tuple[int, int]]) -> list[int]:
    """The places of the dice below their average, given as sides and face, furthest below first."""
    below = (place for place, die in enumerate(dice) if gain(*die) > 0)
    return sorted(below, key=lambda place: (-gain(*dice[place]), -dice[place][0]))


@lru_cache(maxsize=1024)
def total_after(sides: tuple[int, ...], rerolls: Rerolls, without: Faces) -> Distribution:
    """The sum of dice once they are rerolled, leaving out throws that end with a face in `without`.

    It counts the dice that show each poor face, worst face first, until the rerolls run out.
    """
    if not any(rerolls) and not without:
        return total_of(sides)
    sizes = sorted(set(sides))
    every = [(size, face) for size in sizes for face in faces_of(size)]
    poor = [every[place] for place in worst_first(every)]

    def chance(size: int, face: int, up_to: int = rerolls.up_to) -> float:
        return ((face > up_to) + min(up_to, size) / size) / size

    @cache
    def kept(size: int, count: int, counted: int, up_to: int) -> Distribution:
        """Dice that stand, none of them showing one of the first `counted` poor faces."""
        faces, out = faces_of(size), without.union(poor[:counted])
        die = [((size, face) not in out) * chance(size, face, up_to) for face in faces]
        return reduce(
            Distribution.plus, [Distribution(faces.start, np.array(die))] * count, NOTHING
        )

    @cache
    def rest(counted: int, counts: tuple[int, ...], left: int) -> Distribution:
        if not left or counted == len(poor):
            parts = (
                kept(*each, counted, rerolls.up_to) for each in zip(sizes, counts, strict=True)
            )
            return reduce(Distribution.plus, parts, NOTHING)
        size, face = poor[counted]
        place, ways = sizes.index(size), []
        for showing in range(counts[place] + 1):
            again = min(showing, left)
            if showing > again and (size, face) in without:
                break
            fewer = (*counts[:place], counts[place] - showing, *counts[place + 1 :])
            total = rest(counted + 1, fewer, left - again).plus(kept(size, again, 0, 0))
            weight = comb(counts[place], showing) * chance(size, face) ** showing
            ways.append((weight, total.shifted(face * (showing - again))))
        return mixture(ways)

    return rest(0, tuple(sides.count(size) for size in sizes), rerolls.worst)
