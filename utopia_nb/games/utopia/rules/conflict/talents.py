"""The specializations' abilities that join a fight from the side."""

from functools import partial
from typing import Annotated

from utopia_nb.core.content.effects import Source
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key, Record
from utopia_nb.games.utopia.rules.abilities.held import abilities, holds, use_ability
from utopia_nb.games.utopia.rules.actions.recovery import someone_else, whom
from utopia_nb.games.utopia.rules.characters.character import Character, Severity, Wound
from utopia_nb.games.utopia.rules.characters.creation import ability_gained
from utopia_nb.games.utopia.rules.characters.wounds import (
    heal,
    mark_wound,
    postponing,
    treatable,
    uses_hint,
    wound_taken,
)
from utopia_nb.games.utopia.rules.conflict.attack import ATTACK_DIE
from utopia_nb.games.utopia.rules.conflict.blows import at_least
from utopia_nb.games.utopia.rules.conflict.crits import grant
from utopia_nb.games.utopia.rules.conflict.drones import INSECT
from utopia_nb.games.utopia.rules.conflict.entrances import joined
from utopia_nb.games.utopia.rules.conflict.fights import leaving
from utopia_nb.games.utopia.rules.conflict.harm import gain_defensive_dice
from utopia_nb.games.utopia.rules.conflict.hazards import add_to_hazards
from utopia_nb.games.utopia.rules.conflict.hits import wound_dealt
from utopia_nb.games.utopia.rules.conflict.moves import cover_taken, move_made
from utopia_nb.games.utopia.rules.conflict.records import (
    ROUNDS_A_MINUTE,
    Hazard,
    Result,
    as_fighter,
    current,
    fighters,
    in_combat,
    me,
    standing,
    update,
)
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Move, Skill
from utopia_nb.games.utopia.rules.rolls.effects import (
    Advantage,
    Condition,
    ExtraDice,
    has_condition,
    scene_ended,
    uses_left,
)
from utopia_nb.games.utopia.rules.rolls.skill_roll import choose_move
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless
from utopia_nb.story.world.deeds import record_deed

CHEM_PACK = "Chem Pack"
COMBAT_MEDIC = "Combat Medic"
FORGE_PACK = "Forge Pack"
POISON_SPREADER = "Poison Spreader"
PRESS_THE_ATTACK = "Press the Attack"
UNRELENTING = "Unrelenting"
EQUIPMENT = {INSECT: [INSECT] * 3, POISON_SPREADER: ["Breather"]}
DEFENSIVE_DICE = "defensive dice"
ENHANCEMENT = 2
LAST_MOVES = 2


@ability_gained.join
def _issue_equipment(play: UtopiaPlay, ability: str) -> None:
    for name in EQUIPMENT.get(ability, ()):
        give(play, name)


def ready(play: UtopiaPlay, name: str) -> Source | None:
    """An ability that the character can use in the combat they are in."""
    if name not in play.character.abilities or not in_combat(play):
        return None
    source = next(each for each in abilities(play) if each.name == name)
    return source if uses_left(play, source) != 0 else None


@joined.join
def _forge_pack(play: UtopiaPlay) -> None:
    fight = current(play)
    if DEFENSIVE_DICE in fight.supplies:
        gain_defensive_dice(play, 2, FORGE_PACK)
    hints = {ATTACK_DIE: "+1d6 on every attack.", DEFENSIVE_DICE: "2 each, for this fight."}
    offers = [
        Option(name=name, hint=hint) for name, hint in hints.items() if name not in fight.supplies
    ]
    if not ready(play, FORGE_PACK) or not offers:
        return
    chosen = play.ask("forge pack", "Forge Pack: what does your side get?", offers)
    play.change(fight, supplies=(*fight.supplies, chosen))
    if chosen == ATTACK_DIE:
        play.remark(f"+1d6 on attacks ({FORGE_PACK})", "effect")
        return
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            gain_defensive_dice(play, 2, FORGE_PACK)


@joined.at(10)
def _offer_gas(play: UtopiaPlay) -> None:
    if (spreader := ready(play, POISON_SPREADER)) and any(foe.breathes for foe in standing(play)):
        hint = f"A light wound each round to all who are unmasked. {uses_hint(play, spreader)}"
        offers = [Option(name="spread poison", hint=hint), Option(name="not now")]
        if play.ask("gas", "Turn on the Poison Spreader?", offers) != "not now":
            spread_poison(play)


@rule(title=POISON_SPREADER, tags=["instant", UNDER])
def spread_poison(play: UtopiaPlay) -> None:
    """Fill the area with gas: a light wound, as each round opens, to all who are unmasked."""
    fight = current(play)
    play.require(fight.combat, "Gas has no place in a confrontation.")
    use_ability(play, POISON_SPREADER)
    add_to_hazards(
        play, Hazard(name="Poison gas", gas=True, last=fight.round + 10 * ROUNDS_A_MINUTE)
    )


@wound_dealt.join
@solvable_unless(lambda duel: ready(duel.play, PRESS_THE_ATTACK))
def _press_the_attack(play: UtopiaPlay, severity: Severity) -> None:
    pressing = has_condition(play, PRESS_THE_ATTACK)
    if ready(play, PRESS_THE_ATTACK) and at_least(severity, "medium") and not pressing:
        grant(play, PRESS_THE_ATTACK, "advantage on the next attack", Advantage(needs=("attack",)))


@cover_taken.join
@solvable
def _combat_medic(play: UtopiaPlay) -> None:
    kit = ready(play, COMBAT_MEDIC)
    if not kit:
        return

    def patch(patient: Character, wound: Wound) -> None:
        use_ability(play, COMBAT_MEDIC)
        with play.acting(patient):
            heal(play, wound)

    moves, medic = [], play.who
    for fighter in fighters(play, current(play)):
        with as_fighter(play, fighter):
            patient = play.character
            wounds = [] if patient.cybernetic else treatable(play)
        for severity, wound in {wound.severity: wound for wound in wounds}.items():
            name = severity if patient.id == medic else f"{patient.name}: {severity}"
            moves.append(Move(Option(name=name, hint="Heal it."), partial(patch, patient, wound)))
    moves.append(Move(Option(name="not now"), lambda: None))
    choose_move(play, "medic", f"Combat Medic: patch a wound? {uses_hint(play, kit)}", moves)


@postponing.join
@solvable_unless(lambda duel: ready(duel.play, UNRELENTING))
def _stay_standing(play: UtopiaPlay, wound: Wound) -> bool:
    felling = (wound.track, wound.severity) == ("body", "debilitating")
    if not (felling and ready(play, UNRELENTING)) or play.character.debilitated("body"):
        return False
    fighter = me(play)
    last = fighter.last_stand or fighter.acted + LAST_MOVES
    update(play, postponed=(*fighter.postponed, wound), last_stand=last)
    name = play.character.name
    play.remark(
        f"{name} takes a debilitating wound and stays up, until round {last} ends.", "warning"
    )
    return True


def _feel_it(play: UtopiaPlay) -> None:
    for wound in me(play).postponed:
        if not play.character.dead:
            mark_wound(play, wound, "felt at last")
            wound_taken(play, wound)
    update(play, postponed=())


@move_made.join
@solvable_unless(lambda duel: me(duel.play).postponed)
def _time_runs_out(play: UtopiaPlay) -> None:
    if me(play).acted >= me(play).last_stand and standing(play):
        _feel_it(play)


@leaving.join
@solvable_unless(lambda duel: me(duel.play).postponed)
def _unrelenting(play: UtopiaPlay, result: Result) -> None:
    if result != "won":
        _feel_it(play)
    elif ready(play, UNRELENTING):
        if me(play).postponed:
            play.remark(f"Debilitating wounds shrugged off ({UNRELENTING})", "effect")
        for wound in treatable(play)[:1]:
            heal(play, wound)


class Enhanced(Record):
    """An NPC whose determination a Chem Pack has raised for now."""

    kind = "enhanced"
    person: Key


@rule("Abilities", title="Chem Pack: Enhance", tags=["instant"], offered=holds(CHEM_PACK))
def enhance(
    play: UtopiaPlay,
    skill: Skill = "athletics",
    *,
    subject: Annotated[Key, Input("On someone else", someone_else)] = "",
) -> None:
    """Give +2d6 on one skill for the scene, or give an NPC +2 determination."""
    use_ability(play, CHEM_PACK)
    dosed = whom(play, subject)
    if isinstance(dosed, Npc):
        again = any(each.person == dosed.id for each in play.state.all(Enhanced))
        play.require(not again, f"{dosed.name} is already enhanced.")
        play.change(dosed, determination=dosed.determination + ENHANCEMENT)
        play.create(Enhanced, person=dosed.id)
        record_deed(play, dosed.id, "helped")
        play.remark(f"{dosed.name}: +{ENHANCEMENT} determination for the scene ({CHEM_PACK}).")
        return
    play.require(not dosed.cybernetic, "Chems do nothing for a machine.")
    name, text = f"Enhanced {skill}", f"+{ENHANCEMENT}d6 on {skill} for the scene"
    with play.acting(dosed):
        again = has_condition(play, name)
        play.require(not again, f"{dosed.name}'s {skill} is already enhanced.")
        effects = (ExtraDice(on=(skill,), d6=ENHANCEMENT),)
        play.create(Condition, name=name, text=text, until="scene", effects=effects)
    play.remark(f"{dosed.name}: {text} ({CHEM_PACK}).")


@scene_ended.join
def _wear_off(play: UtopiaPlay) -> None:
    for dose in play.mine(Enhanced):
        play.remove(dose)
        if person := play.state.find(Npc, dose.person):
            play.change(person, determination=max(0, person.determination - ENHANCEMENT))
