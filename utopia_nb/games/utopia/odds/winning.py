"""The chance of winning a fight from here: exact for a plain duel, and otherwise simulated.

Either way, the character makes one given move and then attacks every round.
"""

from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, cast

import numpy as np

from utopia_nb.core.rules.recorder import Paused
from utopia_nb.core.session import Session
from utopia_nb.core.simulation import Estimate, Simulation
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.games.utopia.game import GAME, UtopiaPlay
from utopia_nb.games.utopia.odds.duel import (
    HIGHEST_RATING,
    MOST_DEFENSIVE_DICE,
    NO_BLOW,
    Duel,
    Swing,
)
from utopia_nb.games.utopia.odds.tracks import place_of
from utopia_nb.games.utopia.odds.wounding import suit_dice
from utopia_nb.games.utopia.rules.abilities.psychic_pool import PSYCHIC
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES
from utopia_nb.games.utopia.rules.characters.wounds import Ignore
from utopia_nb.games.utopia.rules.conflict.attack import KILLING_BLOW, strike_of
from utopia_nb.games.utopia.rules.conflict.effects import Afflict, Blast, TimeStop
from utopia_nb.games.utopia.rules.conflict.hits import Strike
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Heading,
    as_fighter,
    current,
    defenses,
    fighters,
    me,
    standing,
)
from utopia_nb.games.utopia.rules.conflict.talents import PRESS_THE_ATTACK, UNRELENTING
from utopia_nb.games.utopia.rules.conflict.weapons import Wield, arms
from utopia_nb.games.utopia.rules.gear.items import working
from utopia_nb.games.utopia.rules.rolls.checks import How, Stakes, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import effects_on, has_condition, pay_for, used_up
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.rules.special.infestation import Spored

TRIALS = 500
LONGEST_FIGHT = 60
"""A simulated fight that lasts more rounds than this counts as not won."""
ATTACKS = ("attack", "kill_shot")
_TAKEN = ("crushing blow", "defend")

Estimates = Iterator[Estimate | None]
"""None stands wherever the work can pause with no new estimate."""


def way_of_playing(prompt: Prompt) -> str:
    """Crush on a crit, and stop wounds by any means; otherwise take what is suggested."""
    if prompt.topic == "ignore":
        return prompt.options[0]
    wanted = _TAKEN if prompt.topic in ("crit", "defend") else ()
    return next((name for name in prompt.options if name in wanted), prompt.suggested)


def winning(session: Session, who: str, move: str, args: dict[str, Any]) -> Estimates:
    """The chance of winning after a move, and if it is simulated, ever better estimates of it."""
    simulation = Simulation(session, who, way_of_playing)
    yield None
    exact = exact_chance(simulation, move, args)
    yield from simulated(simulation, move, args) if exact is None else [Estimate(exact)]


def strike_for(play: UtopiaPlay, move: str, args: dict[str, Any]) -> Strike:
    """The attack or Kill Shot that these arguments make."""
    wield = Wield(**{name: args[name] for name in args if name in Wield.model_fields})
    how = How(**{name: args[name] for name in args if name in How.model_fields})
    strike = strike_of(play, wield, how)
    if move == "kill_shot":
        strike.blow = KILLING_BLOW
    return strike


def _next_attack(play: UtopiaPlay, weapon: str) -> dict[str, Any]:
    """The arguments of a plain attack: with this weapon, unless that would spend something."""
    if not current(play).combat:
        return {}
    lasting = (arm.id for arm in arms(play) if arm.skills != ("",) and not arm.darts_only)
    return {"weapon": weapon} if weapon in lasting else {}


def simulated(
    simulation: Simulation, move: str, args: dict[str, Any], trials: int = TRIALS
) -> Estimates:
    """The share of fights won so far, after each one that the real rules play out."""
    wins = 0
    for number in range(1, trials + 1):
        with simulation.trial(number) as play:
            wins += yield from _fight_on(cast(UtopiaPlay, play), move, args)
        yield Estimate(wins / number, number, trials)


def _fight_on(play: UtopiaPlay, move: str, args: dict[str, Any]) -> Generator[None, None, bool]:
    """Play to the end, pausing before each turn. The side wins if anyone on it does."""
    began = current(play)
    GAME.rules[move].run(play, args)
    for _ in range(LONGEST_FIGHT * len(fighters(play, began))):
        yield None
        fight = play.state.find(Fight, began.id)
        if fight is None:
            break
        fighter = min(fighters(play, fight), key=lambda each: each.acted)
        with as_fighter(play, fighter):
            if not standing(play):
                break
            GAME.rules["attack"].run(play, _next_attack(play, fighter.weapon))
    return "won" in play.state.get(Heading, began.heading).results.values()


def exact_chance(simulation: Simulation, move: str, args: dict[str, Any]) -> float | None:
    """The chance of winning, unless the fight has something that `Duel` knows nothing of."""
    with simulation.trial(0, preview=True) as trial:
        play = cast(UtopiaPlay, trial)
        if move not in (*ATTACKS, "take_cover") or not _is_duel(play):
            return None
        fight, foe, weapon = current(play), standing(play)[0], me(play).weapon
        strike = strike_for(play, move, args) if move in ATTACKS else None
        with suppress(Paused):
            GAME.rules[move].run(play, args)
        now, fighter = play.forecast, me(play)
        if not isinstance(now, Stakes):
            return None
        pay_for(play, now.used)
        play.change(fight, round=fight.round + 1)
        usual = strike_for(play, "attack", _next_attack(play, strike.arm.id if strike else weapon))
        later, rating = stakes_of(play, usual.check, PLAIN), foe.rating(fight.round + 1)
        small = rating <= HIGHEST_RATING and fighter.defensive_dice <= MOST_DEFENSIVE_DICE
        repeats = not any(used_up(play, each) for each in later.used)
        if not (small and repeats and _is_plain(now, strike) and _is_plain(later, usual)):
            return None
        first = Swing(now.pool, strike.blow if strike else NO_BLOW, now.against.modifier - rating)
        duel = Duel(
            Swing(later.pool, usual.blow, later.against.modifier - rating),
            first._replace(safe=fighter.ambush == fight.round),
            place_of(w.severity for w in play.character.wounds if w.track == fight.track),
            place_of(wound.severity for wound in foe.wounds),
            fighter.defensive_dice,
            suit_dice(play),
            foe.armor * fight.combat,
            now.ties_succeed,
        )
    return float(duel.chances(np.array([rating]))[0])


def _is_duel(play: UtopiaPlay) -> bool:
    """Whether one character faces one foe, and nothing but their rolls can wound either."""
    fight, facing = current(play), standing(play)
    if len(facing) != 1 or len(fighters(play, fight)) != 1:
        return False
    foe, abilities = facing[0], play.character.abilities
    wounds = ({*fight.tags, "attack", foe.armed, fight.track, each} for each in SEVERITIES)
    oddities = [
        fight.hazards or fight.fumes_until or fight.screened,
        defenses(play, fight) or working(play, "turret") or me(play).piloting,
        foe.tags or any(m.state or m.last or m.first > fight.round + 1 for m in foe.marks),
        fight.combat and {PRESS_THE_ATTACK, UNRELENTING}.intersection(abilities),
        any(effects_on(play, Ignore, tags) for tags in wounds),
        has_condition(play, "CV-23") or any(place.strain for place in play.mine(Spored)),
    ]
    return not any(oddities)


def _is_plain(stakes: Stakes, strike: Strike | None) -> bool:
    """Whether a roll is against a number, and does nothing but wound."""
    if stakes.against.dice or stakes.doomed or stakes.mishap or PSYCHIC in stakes.tags:
        return False
    if any(each.effect.handler for each in stakes.used):
        return False
    if strike is None:
        return True
    effects = (effect for source in strike.arm.fittings for effect in source.effects)
    return not strike.dart and not any(isinstance(e, Afflict | Blast | TimeStop) for e in effects)
