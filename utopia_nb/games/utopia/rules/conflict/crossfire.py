"""Attacks that nobody chooses: a raging foe's, and those of friendly turrets."""

from utopia_nb.core.content.effects import gather, in_force
from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.characters.wounds import severity_of
from utopia_nb.games.utopia.rules.conflict.blows import at_least
from utopia_nb.games.utopia.rules.conflict.drones import piloted
from utopia_nb.games.utopia.rules.conflict.effects import Turret
from utopia_nb.games.utopia.rules.conflict.fights import environment_phase, is_out
from utopia_nb.games.utopia.rules.conflict.harm import (
    pick_foe,
    through_armor,
    wound_foe,
)
from utopia_nb.games.utopia.rules.conflict.records import (
    Foe,
    as_fighter,
    current,
    fighters,
    ranked,
    standing,
)
from utopia_nb.games.utopia.rules.conflict.weapons import Arm, arm_of
from utopia_nb.games.utopia.rules.gear.bonuses import wielding
from utopia_nb.games.utopia.rules.gear.items import (
    WEAPONS,
    Item,
    break_item,
    entry_of,
    parts,
    working,
    works,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, rolled_difficulty, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import ExtraDice
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless


@environment_phase.at(15)
@solvable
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
@solvable_unless(lambda duel: working(duel.play, "turret"))
def _turrets(play: UtopiaPlay) -> None:
    fight = current(play)
    if not fight.combat or fight.screened:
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
    hints = {foe.id: f"{pool} against {foe.rating(number)}." for foe in ranked(play)}
    margin = _fire_on(play, arm, pool, pick_foe(play, "Who does your turret fire on?", hints))
    if not mounted and at_least(severity_of(-margin), "severe"):
        break_item(play, turret, "return fire")
