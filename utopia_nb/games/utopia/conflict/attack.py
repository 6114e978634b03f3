"""The Attack move, and its cousins Kill Shot and Biohack."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from utopia_nb.core.effects import Sourced
from utopia_nb.core.errors import PlayError
from utopia_nb.core.hooks import Hook
from utopia_nb.core.prompts import Option
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.abilities.held import use_ability
from utopia_nb.games.utopia.abilities.psychic_pool import PSYCHIC, channel
from utopia_nb.games.utopia.character import SEVERITIES, Severity
from utopia_nb.games.utopia.checks import Check, How, Move, fixed_difficulty, stakes_of
from utopia_nb.games.utopia.conflict.arsenal import TELEKINESIS, Arm, Wield, pick_arm
from utopia_nb.games.utopia.conflict.blows import Blow, at_least
from utopia_nb.games.utopia.conflict.defenses import blast, complicate
from utopia_nb.games.utopia.conflict.drones import worn
from utopia_nb.games.utopia.conflict.effects import (
    Afflict,
    Biohack,
    Blast,
    FiresDarts,
    Impair,
    RapidFire,
    Shift,
    Spread,
    Subdue,
    TimeStop,
)
from utopia_nb.games.utopia.conflict.entrances import MOST_FOES
from utopia_nb.games.utopia.conflict.fights import is_out, named_foe
from utopia_nb.games.utopia.conflict.harm import (
    mark_foe,
    pick_foe,
    shift_difficulty,
    take_out,
    through_armor,
    wound_foe,
)
from utopia_nb.games.utopia.conflict.moves import Round, Turn, move_check, turn_in
from utopia_nb.games.utopia.conflict.records import Foe, Mark, current, me, standing, update
from utopia_nb.games.utopia.effects import pay_for, uses_left
from utopia_nb.games.utopia.game import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.gear.bonuses import source_of, wielding
from utopia_nb.games.utopia.gear.items import Item, reach, spend, working
from utopia_nb.games.utopia.rolls import PLAIN, choose_move
from utopia_nb.games.utopia.skills import skill_named
from utopia_nb.games.utopia.wounds import severity_of, uses_hint

KILL_SHOT = "Kill Shot"
KILLING_BLOW = Blow(fixed="debilitating")
CLEAN_MOVES = 2
BIOHACKED = "biohacked"
ATTACK_DIE = "attack die"
BEST_WEAPON = Wield()

wound_dealt: Hook[[UtopiaPlay, Severity], None] = Hook()
"""After the acting character's attack wounds a foe, with its severity before cascading."""


@dataclass
class Strike:
    """An attack before its dice: the roll, and what a hit would do."""

    check: Check
    arm: Arm
    blow: Blow = field(default_factory=Blow)
    targets: int = 1
    """How many foes the one roll can wound."""
    dart: Item | None = None
    tags: set[str] = field(default_factory=set)
    """The roll's tags, with its skill as it will be rolled."""


def strike_of(play: UtopiaPlay, wield: Wield = BEST_WEAPON, how: How = PLAIN) -> Strike:
    """Plan an attack, against the easiest foe. A read-only play will do."""
    fight, levels = current(play), play.character.skills
    easiest = min(standing(play) or [named_foe(play, "")], key=lambda f: f.rating(fight.round))
    if not fight.combat:
        if wield.weapon or wield.darts or wield.rapid_fire:
            raise PlayError("A confrontation is fought with words. Leave the weapon out.")
        return Strike(move_check(play, "Attack", "persuasion", easiest), Arm("", ("persuasion",)))
    skill = wield.skill and skill_named(wield.skill)
    arm = pick_arm(play, wield.weapon, skill)
    play.require(not skill or skill in arm.skills, f"{arm.name} is not used with {skill}.")
    skill = skill or max(arm.skills, key=lambda each: levels[each])
    strike = Strike(move_check(play, "Attack", skill, easiest), arm)
    check = strike.check
    check.extra.add(ATTACK_DIE in fight.supplies, 6, "Forge Pack")
    if arm.item:
        _load(play, strike, arm.item, wield)
    elif wield.darts:
        raise PlayError("Darts need a Dart Launcher, or a gun with its upgrade.")
    if arm.name == TELEKINESIS:
        check.extra.add(wield.psychic_dice, 6, PSYCHIC)
        check.tags.add(PSYCHIC)
    if wield.rapid_fire:
        play.require(arm.has(RapidFire) and not strike.dart, f"{arm.name} has no rapid fire.")
        check.disadvantages.append("rapid fire")
    stakes = stakes_of(play, check, how)
    edge = {"advantage"} if len(stakes.advantages) > len(stakes.disadvantages) else set()
    strike.tags = stakes.tags | edge
    strike.blow = arm.blow(strike.tags, rapid=wield.rapid_fire)
    strike.targets = max([strike.targets, *(e.targets for e in arm.has(Spread, strike.tags))])
    return strike


def _load(play: UtopiaPlay, strike: Strike, weapon: Item, wield: Wield) -> None:
    check, arm = strike.check, strike.arm
    check.tags |= wielding(play, weapon)
    if charge := sum(effect.d6 for effect in arm.has(Blast)):
        strike.targets = MOST_FOES
        check.extra.add(charge, 6, "blast")
        for skill in ("science", "engineering"):
            check.extra.add(min(1, play.character.skills[skill]), 6, skill)
    elif wield.distance and wield.distance > (reach(play, weapon) or wield.distance):
        check.disadvantages.append("out of range")
    if wield.darts or arm.darts_only:
        play.require(arm.has(FiresDarts), f"{arm.name} does not fire darts.")
        quiver = working(play, "dart")
        if not quiver:
            raise PlayError(f"{play.character.name} has no darts. Buy some, or use another weapon.")
        strike.dart = play.named(Item, wield.darts, quiver) if wield.darts else quiver[0]
        check.tags.add("darts")


def _shoot(turn: Turn, strike: Strike, wield: Wield, how: How) -> None:
    """Make the roll, deal its wounds and take any in return."""
    play, arm, fight = turn.play, strike.arm, turn.fight
    if arm.name == TELEKINESIS:
        channel(play, "telekinesis", wield.psychic_dice)
    update(play, weapon=arm.id)
    roll = turn.roll(strike.check, how)
    beaten = {foe.id: turn.margins[foe.id] for foe in turn.facing if turn.margins[foe.id] > 0}
    if beaten and strike.check.skill == "ranged weapons" and fight.round <= fight.screened_until:
        play.remark("The kinetic shield stops the shot", "effect")
        beaten = {}
    hit = {
        foe.id: _hit(turn, strike, foe, beaten[foe.id]) for foe in _targets(play, strike, beaten)
    }
    _afflict(turn, strike, hit)
    if strike.dart:
        spend(play, strike.dart)
    turn.take_the_worst()
    if arm.item and arm.has(Blast):
        spend(play, arm.item)
        if wield.in_the_blast and not arm.item.harmless and not is_out(play):
            complicate(play)
            blast(play, "the blast", fixed_difficulty(roll.total))
    complicate(play)


def _targets(play: UtopiaPlay, strike: Strike, beaten: dict[str, int]) -> list[Foe]:
    if len(beaten) <= strike.targets:
        return [play.state.get(Foe, each) for each in beaten]
    hints = {
        each: f"Beaten by {margin}: {strike.blow.severity(margin) or 'no'} wound."
        for each, margin in sorted(beaten.items(), key=lambda pair: -pair[1])
    }
    chosen: list[Foe] = []
    for _ in range(strike.targets):
        chosen.append(pick_foe(play, "Who do you hit?", hints))
        del hints[chosen[-1].id]
    return chosen


def _hit(turn: Turn, strike: Strike, foe: Foe, margin: int) -> int:
    """Wound one foe, or do what is offered instead. Returns the margin that got through."""
    play, blow, arm = turn.play, strike.blow, strike.arm
    margin = through_armor(play, foe, margin)
    severity = blow.severity(margin)
    if severity is None or (arm.item and arm.item.harmless):
        return margin

    def wound() -> None:
        lethal = all(effect.lethal for effect in arm.has(Shift))
        wound_foe(play, foe, blow.wounds(margin), lethal=lethal)
        turn.dealt += blow.wounds(margin)
        wound_dealt(play, severity)
        if blow.rampages(margin) and (left := standing(play)):
            other = pick_foe(play, "Rampage: who takes a light wound?", {f.id: "" for f in left})
            wound_foe(play, other, ["light"], "rampage")
            turn.dealt.append("light")

    moves = _instead(play, strike, foe, severity) if turn.fight.combat else []
    moves.append(Move(Option(name="wound", hint=f"Deal the {severity} wound."), wound))
    choose_move(play, "hit", f"A {severity} hit on {foe.name}.", moves)
    return margin


def _instead(play: UtopiaPlay, strike: Strike, foe: Foe, severity: Severity) -> list[Move]:
    def subdue(offer: Sourced[Subdue]) -> None:
        pay_for(play, [offer])
        take_out(play, foe, "unconscious")

    def impair(offer: Sourced[Impair]) -> None:
        pay_for(play, [offer])
        shift_difficulty(play, foe, -offer.effect.amount, "impaired")

    tags, moves = (*strike.tags, *foe.traits), []
    for hold in worn(play, Subdue, tags) if at_least(severity, "medium") else ():
        if uses_left(play, hold.source) != 0:
            hint = f"Knock them out instead. {uses_hint(play, hold.source)}"
            moves.append(Move(Option(name=hold.effect.label, hint=hint), partial(subdue, hold)))
    for dose in worn(play, Impair, tags):
        if uses_left(play, dose.source) != 0:
            hint = f"−{dose.effect.amount} difficulty instead. {uses_hint(play, dose.source)}"
            moves.append(Move(Option(name="impair", hint=hint), partial(impair, dose)))
    return moves


def _afflict(turn: Turn, strike: Strike, hit: dict[str, int]) -> None:
    play, number = turn.play, turn.fight.round
    payload = Arm("", (), fittings=[source_of(play, strike.dart)]) if strike.dart else strike.arm
    for effect in payload.has(Afflict):
        struck = [
            foe
            for foe in standing(play)
            if effect.fits(foe.traits)
            and (effect.always or hit.get(foe.id, 0) >= effect.margin)
            and (not effect.wound or at_least(severity_of(hit.get(foe.id, 0)), effect.wound))
            and not (effect.weakens and any(mark.name == effect.name for mark in foe.marks))
        ]
        amount = -play.sum("toxin", effect.weakens) if struck else 0
        last = number + effect.rounds if effect.rounds else None
        mark = Mark(
            name=effect.name, amount=amount, state=effect.state, first=number + 1, last=last
        )
        for foe in struck:
            if effect.out:
                take_out(play, foe, effect.name)
            else:
                mark_foe(play, foe, mark)


@rule(tags=[UNDER, "lead"])
def attack(play: UtopiaPlay, round: Round = None, *, wield: Wield, how: How) -> None:
    """Deal a wound by how far you beat a foe, or take one by how far you fall short.

    `round` is the round's number, which is what makes the call safe to run again.
    """
    with turn_in(play, round) as turn:
        strike = strike_of(play, wield, how)
        if strike.arm.item and strike.arm.has(TimeStop):
            spend(play, strike.arm.item)
            for foe in turn.facing:
                take_out(play, foe, "frozen in time")
            play.foresee(None)
        else:
            _shoot(turn, strike, wield, how)


def kill_shot_refusal(play: UtopiaPlay) -> str:
    """Why a Kill Shot cannot be taken now, if it cannot."""
    if not current(play).combat or [foe.count for foe in standing(play)] != [1]:
        return "A Kill Shot needs combat with a single foe."
    clean = me(play).unhurt
    needed = f"A Kill Shot needs {CLEAN_MOVES} moves in a row without a wound, not {clean}."
    return needed * (clean < CLEAN_MOVES)


@rule(title=KILL_SHOT, tags=[UNDER])
def kill_shot(play: UtopiaPlay, round: Round = None, *, wield: Wield, how: How) -> None:
    """After two moves unhurt against a lone foe, any success is a debilitating wound."""
    with turn_in(play, round) as turn:
        use_ability(play, KILL_SHOT)
        refusal = kill_shot_refusal(play)
        play.require(not refusal, refusal)
        strike = strike_of(play, wield, how)
        play.require(strike.check.skill, "A Kill Shot is made with a weapon skill or unarmed.")
        strike.check.task = KILL_SHOT
        update(play, hurt=True)  # Hit or miss, the count starts again.
        _shoot(turn, replace(strike, blow=KILLING_BLOW), wield, how)


def hackable(play: UtopiaPlay) -> list[Foe]:
    """The standing foes that Biohack has not affected."""
    return [foe for foe in standing(play) if all(mark.name != BIOHACKED for mark in foe.marks)]


def biohack_check(play: UtopiaPlay, foe: Foe) -> Check:
    """The roll for Biohack."""
    return move_check(play, "Biohack", "hacking", foe)


@rule(tags=[UNDER])
def biohack(
    play: UtopiaPlay,
    round: Round = None,
    *,
    foe: Annotated[str, Input("Foe", lambda play: [each.name for each in hackable(play)])] = "",
    how: How,
) -> None:
    """Hack a foe's implants, once each: their difficulty drops by 1, 3, 5 or 7, by the margin."""
    with turn_in(play, round) as turn:
        implants, fresh = worn(play, Biohack), hackable(play)
        if not implants:
            raise PlayError(f"{play.character.name} has no Data Stream: Biohack. Acquire it first.")
        target = fresh[0] if fresh and not foe else named_foe(play, foe)
        play.require(target in fresh, f"{target.name}: Biohack works only once on each foe.")
        turn.roll(biohack_check(play, target), how)
        if severity := severity_of(turn.margins[target.id]):
            amount = implants[0].effect.amounts[SEVERITIES.index(severity)]
            shift_difficulty(play, target, -amount, BIOHACKED)
        turn.take_the_worst()
        complicate(play)
