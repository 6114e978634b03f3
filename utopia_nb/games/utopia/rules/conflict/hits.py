"""What an attack does to the foes that it beats."""

from dataclasses import dataclass, field
from functools import partial

from utopia_nb.core.content.effects import Sourced
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.cast import Person, member
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.characters.character import Severity
from utopia_nb.games.utopia.rules.characters.wounds import severity_of, uses_hint
from utopia_nb.games.utopia.rules.conflict.blows import Blow, at_least
from utopia_nb.games.utopia.rules.conflict.drones import worn
from utopia_nb.games.utopia.rules.conflict.effects import (
    Afflict,
    Impair,
    Shift,
    Subdue,
)
from utopia_nb.games.utopia.rules.conflict.harm import (
    mark_foe,
    pick_foe,
    shift_difficulty,
    take_out,
    through_armor,
    wound_foe,
)
from utopia_nb.games.utopia.rules.conflict.moves import Turn
from utopia_nb.games.utopia.rules.conflict.records import Foe, Mark, standing
from utopia_nb.games.utopia.rules.conflict.weapons import Arm
from utopia_nb.games.utopia.rules.gear.bonuses import source_of
from utopia_nb.games.utopia.rules.gear.items import Item
from utopia_nb.games.utopia.rules.people.npc_wounds import npc_toxins, set_npc_toxins
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, Move
from utopia_nb.games.utopia.rules.rolls.effects import pay_for, uses_left
from utopia_nb.games.utopia.rules.rolls.skill_roll import choose_move
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook

wound_dealt: Hook[[UtopiaPlay, Severity], None] = RoundHook()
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


def land(turn: Turn, strike: Strike) -> None:
    """Wound the foes that the turn's roll has beaten, and give them what the weapon carries."""
    play = turn.play
    beaten = {foe.id: turn.margins[foe.id] for foe in turn.facing if turn.margins[foe.id] > 0}
    if beaten and strike.check.skill == "ranged weapons" and turn.fight.screened:
        play.remark("The kinetic shield stops the shot", "effect")
        beaten = {}
    hit = {
        foe.id: _hit(turn, strike, foe, beaten[foe.id]) for foe in _targets(play, strike, beaten)
    }
    _afflict(turn, strike, hit)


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
            if effect.lingers and isinstance(person := member(play.state, foe.person), Person):
                with play.skippable_on_resume():
                    toxins = npc_toxins(play, person) | {effect.name: effect.weakens}
                    set_npc_toxins(play, person, toxins)
