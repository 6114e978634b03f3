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
from utopia_nb.games.utopia.game import GAME
from utopia_nb.games.utopia.odds.duel import (
    HIGHEST_RATING,
    MOST_DEFENSIVE_DICE,
    NO_BLOW,
    Duel,
    Swing,
)
from utopia_nb.games.utopia.odds.tracks import place_of
from utopia_nb.games.utopia.odds.wounding import suit_dice
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES
from utopia_nb.games.utopia.rules.conflict.attack import KILLING_BLOW, strike_of
from utopia_nb.games.utopia.rules.conflict.hits import Strike
from utopia_nb.games.utopia.rules.conflict.records import (
    Fight,
    Fighter,
    Foe,
    Heading,
    Mark,
    as_fighter,
    current,
    fight_of,
    fighters,
    me,
    standing,
)
from utopia_nb.games.utopia.rules.conflict.weapons import Wield, arms
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import How, Stakes, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import pay_for, sources, used_up
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.rules.rolls.solvable import DuelRound, RoundHook, is_solvable
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules

TRIALS = 500
LONGEST_FIGHT = 60
"""A simulated fight that lasts more rounds than this counts as not won."""
ATTACKS = ("attack", "kill_shot")
_TAKEN = ("crushing blow", "defend")
_FIELDS = {
    Fight: "name combat heading round supplies screened_until",
    Foe: "name fight person determination count difficulty armed armor cybernetic masked wounds"
    " marks out_since",
    Mark: "name amount first",
    Fighter: "fight acted defensive_dice weapon ambush allies damage distracted unhurt hurt",
    HouseRules: "ties bravado_timing danger_stacking barter_rounding",
}
"""What the exact odds allow for. With any other field set, a fight is simulated."""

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
    if solvable := as_duel(simulation, move, args):
        duel, rating = solvable
        for chances in duel.in_steps(np.array([rating])):
            yield None if chances is None else Estimate(float(chances[0]))
    else:
        yield from simulated(simulation, move, args)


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
    began = fight_of(play)
    GAME.rules[move].run(play, args)
    if not (began := began or fight_of(play)):  # The move began it, and it was over at once.
        return False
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


def as_duel(simulation: Simulation, move: str, args: dict[str, Any]) -> tuple[Duel, int] | None:
    """The fight and the foe's rating, if `Duel` allows for everything in it."""
    with simulation.trial(0, preview=True) as trial:
        play = cast(UtopiaPlay, trial)
        if move not in (*ATTACKS, "take_cover") or not _is_duel(play):
            return None
        fight, foe, weapon = current(play), standing(play)[0], me(play).weapon
        strike = strike_for(play, move, args) if move in ATTACKS else None
        with suppress(Paused):
            GAME.rules[move].run(play, args)
        now, fighter = play.forecast, me(play)
        if not isinstance(now, Stakes) or not _is_solvable(play, now, strike):
            return None
        pay_for(play, now.used)
        play.change(fight, round=fight.round + 1)
        usual = strike_for(play, "attack", _next_attack(play, strike.arm.id if strike else weapon))
        later, rating = stakes_of(play, usual.check, PLAIN), foe.rating(fight.round + 1)
        small = rating <= HIGHEST_RATING and fighter.defensive_dice <= MOST_DEFENSIVE_DICE
        repeats = not any(used_up(play, each) for each in later.used)
        if not (small and repeats and _is_solvable(play, later, usual)):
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
    return duel, rating


def _is_duel(play: UtopiaPlay) -> bool:
    """Whether one character faces one foe, with nothing set but the fields that are allowed for."""
    fight, facing = current(play), standing(play)
    if len(facing) != 1 or len(fighters(play, fight)) != 1 or fight.screened:
        return False
    marks = facing[0].marks
    return all(mark.first <= fight.round + 1 for mark in marks) and all(
        each.model_dump(exclude_defaults=True).keys() <= {"id", "who", *_FIELDS[type(each)].split()}
        for each in (fight, facing[0], me(play), play.settings(HouseRules), *marks)
    )


def _is_solvable(play: UtopiaPlay, stakes: Stakes, strike: Strike | None) -> bool:
    """Whether a roll is against a number, and every effect and hook in play says it is solvable."""
    if stakes.against.dice or stakes.doomed or stakes.mishap or (strike and strike.dart):
        return False
    fight, fittings = current(play), strike.arm.fittings if strike else ()
    wielded = [effect for source in fittings for effect in source.effects]
    blows = {*fight.tags, "attack", standing(play)[0].armed, fight.track}
    duel = DuelRound(play, stakes, wielded, [{*blows, each} for each in SEVERITIES])
    kinds = {type(effect) for source in (*sources(play), *fittings) for effect in source.effects}
    return (
        not any(each.effect.handler for each in stakes.used)
        and all(is_solvable(kind, duel) for kind in kinds)
        and all(hook.is_solvable(duel) for hook in RoundHook.every)
    )
