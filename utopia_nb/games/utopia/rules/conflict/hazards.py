"""Hazards and lingering wounds, which come first in the environment phase."""

from typing import Annotated

from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.characters.character import Severity, Wound
from utopia_nb.games.utopia.rules.characters.wounds import shielded, take_wound
from utopia_nb.games.utopia.rules.conflict.allies import people
from utopia_nb.games.utopia.rules.conflict.drones import damage_drone, piloted
from utopia_nb.games.utopia.rules.conflict.fights import environment_phase
from utopia_nb.games.utopia.rules.conflict.harm import (
    wound_foe,
)
from utopia_nb.games.utopia.rules.conflict.records import (
    Hazard,
    as_fighter,
    current,
    fighters,
    me,
    standing,
)
from utopia_nb.games.utopia.rules.gear.items import (
    working,
)
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless


def breathes_it(play: UtopiaPlay) -> bool:
    """Whether gas reaches the character, or an ally for whom they have no spare breather."""
    masks = len(working(play, "Breather"))
    sealed = play.character.cybernetic or piloted(play) or working(play, "sealed")
    if not (sealed or shielded(play, "gas")):
        return True
    return len(people(play)) > max(0, masks - (not sealed))


@environment_phase.at(1)
@solvable
def _burn_out(play: UtopiaPlay) -> None:
    fight = current(play)
    play.change(fight, hazards=[h for h in fight.hazards if fight.round <= (h.last or fight.round)])


@environment_phase.at(10)
@solvable_unless(lambda duel: current(duel.play).hazards)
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
    if hazard.gas and not breathes_it(play):
        return
    if not me(play).piloting:
        take_wound(play, wound, hazard.name, () if hazard.gas else {"environment"})
    elif piloted(play) and not hazard.gas:
        damage_drone(play, wound)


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
