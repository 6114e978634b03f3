"""The exact odds of a fight with one foe, from its numbers alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.dice.rerolls import Rerolls
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.limits import check_counts
from utopia_nb.core.names import match
from utopia_nb.games.utopia.odds.duel import HIGHEST_RATING, MOST_DEFENSIVE_DICE, Duel, Swing
from utopia_nb.games.utopia.odds.skill_roll import MOST_REROLLED, difficulty_of
from utopia_nb.games.utopia.odds.tracks import place_of
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity
from utopia_nb.games.utopia.rules.conflict.blows import Blow, group_dice
from utopia_nb.games.utopia.rules.rolls.checks import add_d10s

MOST_DETERMINATION = 8
LARGEST_GROUP = 12


class FightOdds(NamedTuple):
    """The chances of a fight."""

    win: float


def fight(
    d6: int = 0,
    determination: int = 1,
    *,
    crits: bool = True,
    difficulty: int | None = None,
    count: int = 1,
    advantage: int = 0,
    disadvantage: int = 0,
    modifier: int = 0,
    wounds: Sequence[Severity] = (),
    foe_wounds: Sequence[Severity] = (),
    defensive_dice: int = 0,
    powered_armor: int = 0,
    foe_armor: int = 0,
    severity: int = 0,
    wounds_per_hit: int = 1,
    reroll_up_to: int = 0,
    reroll_worst: int = 0,
    ambush: bool = False,
    ties: bool = False,
) -> FightOdds:
    """The chance of felling a foe first, attacking every round with 2d10 and `d6` d6s.

    The foe's rating is rolled once, from `determination` and the `count` of their group, unless
    `difficulty` gives it. The fighter spends no bravado, and rolls defensive dice until a wound is
    gone. With `crits`, each crit is a Crushing Blow and each complication a fumble; without, 10s
    and 1s are only numbers. `powered_armor` and `foe_armor` are d6s that never run out.
    `severity` is the levels that the weapon adds to a wound. Count allies in `d6` and `advantage`.
    """
    check_counts(d6=d6, advantage=advantage, disadvantage=disadvantage)
    check_counts(100, -100, modifier=modifier)
    check_counts(MOST_DETERMINATION, determination=determination)
    check_counts(LARGEST_GROUP, 1, count=count, wounds_per_hit=wounds_per_hit)
    check_counts(HIGHEST_RATING, difficulty=0 if difficulty is None else difficulty)
    armor = {"defensive_dice": defensive_dice, "powered_armor": powered_armor}
    check_counts(MOST_DEFENSIVE_DICE, **armor, foe_armor=foe_armor)
    check_counts(3, -3, severity=severity)
    check_counts(MOST_REROLLED, reroll_up_to=reroll_up_to, reroll_worst=reroll_worst)

    def swing(edge: int) -> Swing:
        pool = Pool(rerolls=Rerolls(reroll_up_to, reroll_worst)).add(d6, 6, "").plus(modifier, "")
        return Swing(add_d10s(pool, edge), Blow(shift=severity, count=wounds_per_hit))

    edge = advantage - disadvantage
    duel = Duel(
        swing(edge),
        swing(edge + 1)._replace(safe=True) if ambush else None,
        _track(wounds),
        _track(foe_wounds),
        defensive_dice,
        powered_armor,
        foe_armor,
        bool(ties),
        bool(crits),
    )
    low, chances = difficulty_of(determination + group_dice(count), difficulty).distribution()
    return FightOdds(min(1.0, float(chances @ duel.chances(low + np.arange(len(chances))))))


def _track(wounds: Sequence[Severity]) -> int:
    if not wounds:
        return 0
    listed = [wounds] if isinstance(wounds, str) else wounds
    if not isinstance(listed, list | tuple) or len(listed) > 100:
        raise PlayError(f'Wounds are a short list like ["light", "severe"], not {shorten(wounds)}.')
    names = [match(str(each), SEVERITIES, "severity") for each in listed]
    return place_of(each for name in names for each in SEVERITIES if each == name)
