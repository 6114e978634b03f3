"""The kit's odds and dice against other ways of getting the same numbers, from cold caches.

python benchmarks/odds.py
"""

import gc
import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from math import isclose
from time import thread_time

import d20
import icepool
from dyce import H

from utopia_nb import odds, roll

ROUNDS, THROWS = 9, 5000
ROLLS = list(product(range(1, 4), range(9), range(7)))
NOTATION = "2d10+3d6"

Work = Callable[[], list[float]]


def kit_rolls() -> list[float]:
    return [odds.skill_roll(d10, d6, against).success for d10, d6, against in ROLLS]


def icepool_rolls() -> list[float]:
    """Like the kit, it makes each pool once. Its dice are new, since they keep their sums."""
    ten, six = icepool.Die(range(1, 11)), icepool.Die(range(1, 7))
    pool = cache(lambda d10, d6: d10 @ ten + d6 @ six)
    return [float((pool(a, b) > pool(2, c)).probability(True)) for a, b, c in ROLLS]


def dyce_rolls() -> list[float]:
    pool = cache(lambda d10, d6: d10 @ H(10) + d6 @ H(6) if d6 else d10 @ H(10))
    results = (pool(a, b).gt(pool(2, c)) for a, b, c in ROLLS)
    return [result.get(True, 0) / result.total for result in results]


def kit_fight() -> list[float]:
    return [odds.fight(d6=3, determination=1, crits=False).win]


def total(*dice: int) -> dict[int, float]:
    chances = {0: 1.0}
    for sides in dice:
        before, chances = chances, Counter()
        for (so_far, chance), face in product(before.items(), range(1, sides + 1)):
            chances[so_far + face] += chance / sides
    return chances


def recursive_fight() -> list[float]:
    """A memoised recursion over both wound tracks, with margins already gathered into bands."""

    @cache
    def wounded(track: tuple[int, ...], rank: int) -> tuple[int, ...] | None:
        while rank < 3 and track[rank] == 2:
            rank += 1
        return None if rank == 3 else (*track[:rank], track[rank] + 1, *track[rank + 1 :])

    @cache
    def outcomes(rating: int) -> list[tuple[bool, int, float]]:
        bands: Counter[tuple[bool, int]] = Counter()
        for rolled, chance in attack.items():
            if rolled != rating:
                bands[rolled > rating, min(3, (abs(rolled - rating) - 1) // 5)] += chance
        return [(hit, rank, chance / bands.total()) for (hit, rank), chance in bands.items()]

    @cache
    def win(rating: int, mine: tuple[int, ...], theirs: tuple[int, ...]) -> float:
        won = 0.0
        for hit, rank, chance in outcomes(rating):
            after = wounded(theirs if hit else mine, rank)
            if hit:
                won += chance * (win(rating, mine, after) if after else 1)
            elif after:
                won += chance * win(rating, after, theirs)
        return won

    attack, fresh = total(10, 10, 6, 6, 6), (0, 0, 0)
    return [sum(chance * win(rating, fresh, fresh) for rating, chance in total(10, 10, 6).items())]


def kit_throws() -> list[float]:
    return [sum(roll(NOTATION).total for _ in range(THROWS)) / THROWS]


def d20_throws() -> list[float]:
    roller = d20.Roller()
    return [sum(roller.roll(NOTATION).total for _ in range(THROWS)) / THROWS]


def cold(work: Work) -> float:
    """The processor time of some work, with every cache of the kit's emptied."""
    for name, module in list(sys.modules.items()):
        if name.startswith("utopia_nb"):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()
    gc.collect()
    began = thread_time()
    work()
    return thread_time() - began


def compare(title: str, target: int, tolerance: float, kit: Work, *others: Work) -> bool:
    """Print the best of several alternating rounds, once all are seen to give the same answers."""
    for other in others:
        if not all(isclose(*pair, abs_tol=tolerance) for pair in zip(kit(), other(), strict=True)):
            raise SystemExit(f"{other.__name__} disagrees with the kit.")
    rounds = [[cold(work) for work in (kit, *others)] for _ in range(ROUNDS)]
    ours, *theirs = map(min, zip(*rounds, strict=True))
    print(f"{title}: {min(theirs) / ours:.1f}x (target {target}x)")
    for work, seconds in zip((kit, *others), (ours, *theirs), strict=True):
        print(f"  {work.__name__:16}{seconds * 1000:9.2f} ms", flush=True)
    return min(theirs) / ours >= target


def main() -> int:
    """Fail if a ratio is under its target."""
    met = [
        compare(f"{len(ROLLS)} rolls", 50, 1e-12, kit_rolls, icepool_rolls, dyce_rolls),
        compare("A whole fight", 30, 1e-12, kit_fight, recursive_fight),
        compare(f"{THROWS} throws of {NOTATION}", 4, 0.6, kit_throws, d20_throws),
    ]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
