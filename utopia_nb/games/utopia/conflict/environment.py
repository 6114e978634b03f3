"""The environment phase: hazards, lingering wounds and friendly turrets, and the gear that
changes the ground a fight is on. Hostile defenses come between the wounds and the turrets."""

from typing import Annotated

from utopia_nb.core.effects import Source, gather, in_force
from utopia_nb.core.names import match
from utopia_nb.core.pool import Pool
from utopia_nb.core.records import Name
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.character import Severity, Wound
from utopia_nb.games.utopia.checks import Check, rolled_difficulty, stakes_of
from utopia_nb.games.utopia.conflict.allies import people
from utopia_nb.games.utopia.conflict.arsenal import Arm, arm_of
from utopia_nb.games.utopia.conflict.blows import at_least
from utopia_nb.games.utopia.conflict.drones import damage_drone, piloted
from utopia_nb.games.utopia.conflict.effects import Armor, Turret
from utopia_nb.games.utopia.conflict.entrances import arrived, joined
from utopia_nb.games.utopia.conflict.fights import environment_phase, is_out
from utopia_nb.games.utopia.conflict.harm import (
    gain_defensive_dice,
    mark_foe,
    pick_foe,
    protection,
    through_armor,
    wound_foe,
)
from utopia_nb.games.utopia.conflict.records import (
    Foe,
    Hazard,
    Mark,
    as_fighter,
    current,
    fight_of,
    fighters,
    in_combat,
    me,
    standing,
)
from utopia_nb.games.utopia.effects import HANDLERS, Condition, ExtraDice, Modifier, run_handler
from utopia_nb.games.utopia.game import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.gear.bonuses import wielding
from utopia_nb.games.utopia.gear.items import (
    WEAPONS,
    Item,
    break_item,
    entry_of,
    parts,
    running_id,
    working,
    works,
)
from utopia_nb.games.utopia.rolls import PLAIN
from utopia_nb.games.utopia.wounds import severity_of, shielded, take_wound

FUMES = "Toxin fumes"
HALF_A_MINUTE = 3


@joined.at(-10)
def _armor_up(play: UtopiaPlay) -> None:
    for each in protection(play, Armor) if in_combat(play) else ():
        gain_defensive_dice(play, each.effect.d6, each.source.name)


def _breathes_it(play: UtopiaPlay) -> bool:
    """Whether gas reaches the character, or an ally for whom they have no spare breather."""
    masks = len(working(play, "Breather"))
    sealed = play.character.cybernetic or piloted(play) or working(play, "sealed")
    if not (sealed or shielded(play, "gas")):
        return True
    return len(people(play)) > max(0, masks - (not sealed))


@environment_phase.at(0)
def _clear_the_air(play: UtopiaPlay) -> None:
    fight = current(play)
    play.change(fight, hazards=[h for h in fight.hazards if fight.round <= (h.last or fight.round)])
    if fight.fumes_until and fight.round > fight.fumes_until:
        play.change(fight, fumes_until=0)
        for fighter in fighters(play, fight):
            if fumes := play.state.find(Condition, f"fumes-{fighter.id}"):
                play.remove(fumes)


@environment_phase.at(10)
def _ongoing_wounds(play: UtopiaPlay) -> None:
    fight = current(play)
    for foe in standing(play):
        for mark in foe.suffers("wounding", fight.round):
            wound_foe(play, foe, ["light"], mark.name)
    for hazard in fight.hazards:
        for foe in standing(play):
            if not (foe.armor and fight.combat) and (foe.breathes or not hazard.gas):
                wound_foe(play, foe, [hazard.severity], hazard.name)
        for fighter in fighters(play, fight):
            with as_fighter(play, fighter):
                _endure(play, hazard, Wound(severity=hazard.severity, track=fight.track))


def _endure(play: UtopiaPlay, hazard: Hazard, wound: Wound) -> None:
    if hazard.gas and not _breathes_it(play):
        return
    if not me(play).piloting:
        take_wound(play, wound, hazard.name, () if hazard.gas else {"environment"})
    elif piloted(play) and not hazard.gas:
        damage_drone(play, wound)


@environment_phase.at(15)
def _rage(play: UtopiaPlay) -> None:
    number = current(play).round
    for each in standing(play):
        others = [foe for foe in standing(play) if foe.id != each.id]
        foe = play.state.get(Foe, each.id)
        if others and not foe.out and foe.suffers("raging", number):
            pool = rolled_difficulty(foe.determination, "determination")
            _fire_on(play, Arm(f"{foe.name}, raging", ()), pool, play.pick("rage", others))


def _fire_on(play: UtopiaPlay, arm: Arm, pool: Pool, foe: Foe) -> int:
    """An attack that nobody can crit or be wounded on. Returns its margin."""
    total = max(0, pool.total(play.roll("turret", pool.sides)))
    rating = foe.rating(current(play).round)
    play.remark(f"{arm.name} attacks {foe.name}: {total} v {rating}", "effect")
    if total > rating:
        wound_foe(play, foe, arm.blow(()).wounds(through_armor(play, foe, total - rating)))
    return total - rating


@environment_phase.at(30)
def _turrets(play: UtopiaPlay) -> None:
    fight = current(play)
    if not fight.combat or fight.round <= fight.screened_until:
        return
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            for turret in working(play, "turret"):
                if standing(play) and not is_out(play):
                    _turret_fires(play, turret)


def _turret_fires(play: UtopiaPlay, turret: Item) -> None:
    arm, tags = arm_of(play, turret), {"attack", "combat", *wielding(play, turret)}
    mounted = any(effect.mounted for effect in arm.has(Turret))
    if mounted:
        guns = [p for p in parts(play, turret) if entry_of(play, p).category in WEAPONS]
        if not guns or not works(play, guns[0]) or piloted(play):
            return
        arm = arm_of(play, guns[0])
        check = Check("Turret", "ranged weapons", Pool(), tags=tags | wielding(play, guns[0]))
        pool = stakes_of(play, check, PLAIN).pool
    else:
        pool = rolled_difficulty()
        for each in in_force(gather(arm.fittings, ExtraDice, tags), ()):
            pool.add(each.effect.d6, 6, each.source.name)
    number = current(play).round
    easiest_first = sorted(standing(play), key=lambda foe: foe.rating(number))
    hints = {foe.id: f"{pool} against {foe.rating(number)}." for foe in easiest_first}
    margin = _fire_on(play, arm, pool, pick_foe(play, "Who does your turret fire on?", hints))
    if not mounted and at_least(severity_of(-margin), "severe"):
        break_item(play, turret, "return fire")


def add_to_hazards(play: UtopiaPlay, hazard: Hazard) -> None:
    """Have something wound everyone as each round opens."""
    fight = current(play)
    play.change(fight, hazards=[*(h for h in fight.hazards if h.name != hazard.name), hazard])
    play.remark(f"{hazard.name}: a {hazard.severity} wound as each round opens.", "warning")


@rule(title="Add a hazard", tags=["free", UNDER])
def add_hazard(
    play: UtopiaPlay,
    name: Annotated[Name, Input("What", hint="the burning floor")],
    *,
    severity: Annotated[Severity, Input("Wound")] = "light",
    gas: Annotated[bool, Input("It is a gas, which breathers stop")] = False,
) -> None:
    """Something in the surroundings wounds both sides as each round opens."""
    add_to_hazards(play, Hazard(name=name, severity=severity, gas=gas))


@rule(title="Clear a hazard", tags=["free", UNDER])
def clear_hazard(play: UtopiaPlay, name: Name) -> None:
    """A hazard is put out, shut off or left behind."""
    fight = current(play)
    gone = match(name, (hazard.name for hazard in fight.hazards), "hazard")
    play.change(fight, hazards=[hazard for hazard in fight.hazards if hazard.name != gone])
    play.remark(f"{gone}: cleared.")


def _weaken(play: UtopiaPlay, name: str, among: list[Foe]) -> int:
    """Take 2d6 off some foes' difficulty for three rounds, and return what was rolled."""
    number, rolled = current(play).round, play.sum("toxin", 2)
    mark = Mark(name=name, amount=-rolled, first=number, last=number + HALF_A_MINUTE - 1)
    for foe in among:
        mark_foe(play, foe, mark)
    return rolled


class Primed(Condition):
    """Something set off ahead of a combat, whose rounds count from the opening of it."""

    handler: str = ""


def _prime(play: UtopiaPlay, source: Source, handler: str) -> None:
    item, text = play.state.get(Item, source.id), "takes effect if a fight starts in this scene"
    play.create(
        Primed, id=running_id(item), name=item.name, until="scene", text=text, handler=handler
    )
    play.remark(f"{item.name} {text}", "effect")


@arrived.join
def _spring(play: UtopiaPlay) -> None:
    for fighter in fighters(play, current(play)) if in_combat(play) else ():
        with as_fighter(play, fighter):
            for primed in [each for each in play.mine(Primed) if each.handler]:
                play.remove(primed)
                run_handler(play, primed.handler, Source(primed.name, ()))


def _toxin(play: UtopiaPlay, source: Source) -> None:
    if not fight_of(play):
        _prime(play, source, "toxin")
        return
    fight = current(play)
    rolled = _weaken(play, "choking", [foe for foe in standing(play) if foe.breathes])
    play.change(fight, fumes_until=fight.round + HALF_A_MINUTE - 1)
    for fighter in fighters(play, fight):
        with as_fighter(play, fighter):
            if _breathes_it(play):
                text = f"−{rolled} on every roll for {HALF_A_MINUTE} rounds"
                effects = (Modifier(amount=-rolled),)
                fumes = f"fumes-{fighter.id}"
                play.create(
                    Condition, id=fumes, name=FUMES, until="scene", text=text, effects=effects
                )
                play.remark(f"{FUMES}: {text}", "effect")


def _kinetic_screen(play: UtopiaPlay, source: Source) -> None:
    if in_combat(play):
        fight = current(play)
        play.change(fight, screened_until=fight.round + HALF_A_MINUTE - 1)
        _weaken(play, "screened off", [foe for foe in standing(play) if foe.armed == "ranged"])
    else:
        _prime(play, source, "kinetic screen")


HANDLERS.update({"toxin": _toxin, "kinetic screen": _kinetic_screen})
