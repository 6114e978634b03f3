"""The chance of each wound that a move deals and takes, as it would land."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from utopia_nb.games.utopia.odds.tracks import (
    Chances,
    banded,
    hits_and_misses,
    margins,
    reach_of,
    soaked,
    wounds_in,
)
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES, Severity, Wound
from utopia_nb.games.utopia.rules.characters.wounds import BAND, Ignore
from utopia_nb.games.utopia.rules.conflict.blows import marked
from utopia_nb.games.utopia.rules.conflict.effects import PoweredArmor
from utopia_nb.games.utopia.rules.conflict.harm import protection
from utopia_nb.games.utopia.rules.conflict.hits import Strike
from utopia_nb.games.utopia.rules.conflict.moves import threats
from utopia_nb.games.utopia.rules.conflict.records import Foe, current, me, ranked, standing
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.games.utopia.rules.rolls.effects import effects_on


class Wounding(NamedTuple):
    """A foe, and the chance that each severity is the worst to land, after any cascading."""

    foe: Foe
    chances: dict[Severity, float]


def dealing(play: UtopiaPlay, stakes: Stakes, strike: Strike) -> Wounding:
    """What an attack does to the easiest foe."""
    fight, facing = current(play), ranked(play)
    foe = facing[0]
    armor = foe.armor * fight.combat
    hits, _ = _margins(play, stakes, foe, armor)
    screened = strike.check.skill == "ranged weapons" and fight.screened
    harmless = screened or (strike.arm.item and strike.arm.item.harmless)

    def wounds(band: int) -> list[Severity]:
        # In a crowd, a rampage's wound may go to someone else.
        dealt = strike.blow.wounds(band * BAND) if facing[1:] else wounds_in(strike.blow, band)
        return [] if harmless else dealt

    return Wounding(foe, _landing(play, soaked(hits, armor), foe.wounds, wounds))


def taking(play: UtopiaPlay, stakes: Stakes, more_dice: int = 0) -> Wounding | None:
    """What the worst threat does to a character who rolls all the defensive dice they need."""
    fight, fighter = current(play), me(play)
    foe = max(threats(play, standing(play)), key=lambda f: f.rating(fight.round), default=None)
    if foe is None:
        return None
    dice = min(99, suit_dice(play) + fighter.defensive_dice + more_dice)
    _, misses = _margins(play, stakes, foe, dice)
    tags = {*fight.tags, "attack", foe.armed, fight.track}

    def wounds(band: int) -> list[Severity]:
        severity = SEVERITIES[band - 1]
        ignored = any(each.effect.always for each in effects_on(play, Ignore, {*tags, severity}))
        return [] if ignored and not fighter.piloting else [severity]

    track = fighter.damage if fighter.piloting else play.character.wounds
    return Wounding(foe, _landing(play, soaked(misses, dice), track, wounds))


def suit_dice(play: UtopiaPlay) -> int:
    """The d6s of the powered armor that counts in this fight."""
    suits = protection(play, PoweredArmor) if current(play).combat else []
    return suits[0].effect.d6 if suits else 0


def _margins(play: UtopiaPlay, stakes: Stakes, foe: Foe, dice: int) -> tuple[Chances, Chances]:
    """What the roll wins and loses by against a foe, who may not be the one it is made against."""
    number, facing = current(play).round, standing(play)
    ratings = {each.name: each.rating(number) for each in facing}
    named = (bonus.amount for bonus in stakes.against.bonuses if bonus.source in ratings)
    # A difficulty set by hand stands in for that of the foe whom the move is against.
    usual = (min if "attack" in stakes.tags else max)(ratings.values())
    difficulty = stakes.against.distribution().floored(0)
    theirs = difficulty.shifted(foe.rating(number) - next(named, usual)).floored(0)
    margin = stakes.pool.distribution().floored(0).minus(theirs)
    chances = margins(margin, np.zeros(1, np.intp), reach_of(dice))[0]
    hits, misses = hits_and_misses(chances, ties=stakes.ties_succeed)
    return hits * (not stakes.doomed) * (1 - stakes.mishap), misses


def _landing(
    play: UtopiaPlay,
    chances: Chances,
    track: Sequence[Wound],
    wounds: Callable[[int], list[Severity]],
) -> dict[Severity, float]:
    name, worst = current(play).track, dict.fromkeys(SEVERITIES, 0.0)
    before = [wound for wound in track if wound.track == name]
    for band, chance in enumerate(banded(chances).tolist()[1:], 1):
        if landed := marked(before, wounds(band), name)[len(before) :]:
            worst[max(landed, key=lambda wound: wound.rank).severity] += chance
    return {severity: round(worst[severity], 12) for severity in SEVERITIES}
