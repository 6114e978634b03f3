"""Hacking other people's devices and minds, and guarding your own."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.dice.pool import Bonus
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.conflict.attacks import Strike, after_attack, wound
from utopia_nb.games.ghosting.rules.conflict.initiative import current, end_turn
from utopia_nb.games.ghosting.rules.conflict.stress import Hit
from utopia_nb.games.ghosting.rules.gear.inventory import (
    alter,
    carried,
    embodied,
    interface_of,
    item_named,
)
from utopia_nb.games.ghosting.rules.hacking.access import (
    HANDICAP,
    Through,
    connect,
    flag_intrusion,
    hacker,
    hacking,
    shock,
)
from utopia_nb.games.ghosting.rules.hacking.nets import Level
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import (
    advantage_roll,
    overcome_roll,
    rivals,
)
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side, passive
from utopia_nb.story.world.deeds import record_deed

INSIDE = "inside"
"""With a device's name, the tags of the aspect that says it has been hacked."""
ATTACK_BARRIER = "Attack Barrier"


def _victim(play: GhostingPlay, name: str) -> Figure:
    victim = play.figure(name)
    if victim.id == play.who:
        raise PlayError("Name someone else to hack.")
    return victim


def _smart_devices(play: GhostingPlay) -> list[str]:
    owners = (play.figure(option.name) for option in rivals(play)[:12])
    return sorted({h.name for each in owners for h in carried(play, each) if "smart" in h.tags})


@rule("Hacking", title="Hack someone's device", offered=rivals)
def hack_device(
    play: GhostingPlay,
    owner: Annotated[Name, Input("Whose", rivals)],
    *,
    device: Annotated[Line, Input("Which", _smart_devices, hint="Their interface")] = "",
    access: Through = None,
    how: How,
) -> None:
    """Get inside a smart device, past its Barrier or else its Hardening, for an advantage."""
    character, victim = hacker(play), _victim(play, owner)
    usual = embodied(play, victim) or interface_of(play, victim)
    held = item_named(play, victim, device) if device else usual
    if not held:
        raise PlayError(f"{victim.name} has no interface. Name a device, or give them one.")
    skills = held.gear.skills
    play.require("smart" in held.tags or "Hardening" in skills, f"{held.name} is not smart.")
    access, label = connect(play, access), "Barrier" if "Barrier" in skills else "Hardening"
    name = f"Inside {clipped(victim.name, 400)}'s {clipped(held.name, 400)}"
    ours = hacking(character)
    check = Check("create advantage", name, ours, passive(skills.get(label, 0), label))
    roll = advantage_roll(play, check, name, how)
    for aspect in play.state.all(Aspect):
        if aspect.name == name and roll.achieved:
            play.change(aspect, category="situation", on=victim.id, tags=(INSIDE, held.name))
    if roll.achieved:
        record_deed(play, victim.id, "robbed", f"a hack of their {held.name}", serious=False)
    if roll.shifts <= 0:
        flag_intrusion(play)
        if "attack barrier" in held.tags and skills.get("Barrier"):
            shock(play, access, skills["Barrier"])
    end_turn(play, character)


def _inside(play: GhostingPlay, victim: Figure) -> bool:
    implant = interface_of(play, victim)
    hacked = (a.tags for a in play.state.all(Aspect) if a.on == victim.id)
    return implant is not None and (INSIDE, implant.name) in hacked


def _exposed(play: GhostingPlay) -> list[Option]:
    """Anyone whose interface is hacked comes first."""
    return sorted(rivals(play), key=lambda option: not _inside(play, play.figure(option.name)))


@rule("Hacking", offered=rivals)
def ghost_hack(
    play: GhostingPlay,
    change: Annotated[Name, Input("Their mind now holds", hint="We Are Old Friends")],
    *,
    target: Annotated[Name, Input("Whose", _exposed)],
    depth: Annotated[int, Field(ge=1, le=2), Input("1 for senses, 2 for memories")] = 1,
    how: How,
) -> None:
    """From inside their interface, put an aspect in a mind, against Will +1 or +2."""
    character, victim = hacker(play), _victim(play, target)
    play.require(interface_of(play, victim), f"{victim.name} has no interface to reach them by.")
    play.require(_inside(play, victim), f"Hack {victim.name}'s interface first.")
    theirs = Side(victim, "Will", bonuses=[Bonus(depth, "ghost hack")])
    check = Check("create advantage", change, hacking(character), theirs)
    roll = advantage_roll(play, check, change, how)
    for aspect in play.state.all(Aspect):
        if aspect.name == change and aspect.on == victim.id and depth > 1 and roll.success:
            play.change(aspect, lasting=True)
    record_deed(play, victim.id, "deceived", "a ghost hack", serious=True)
    if roll.shifts < 0:
        play.remark(f"{victim.name} feels someone in their head", "warning")
    end_turn(play, character)


@rule("Hacking", title="Write a barrier", offered=lambda play: interface_of(play, play.character))
def write_barrier(
    play: GhostingPlay,
    name: Annotated[Line, Input("Its name")] = "",
    *,
    rating: Annotated[Level | None, Input("Rating", hint="My Hack")] = None,
    attack: Annotated[bool, Input("An attack barrier, +2")] = False,
    rushed: Annotated[bool, Input("In a rush, +2")] = False,
    how: How,
) -> None:
    """Guard your interface. Given time, a plain barrier up to your Hack needs no roll."""
    character, implant = hacker(play), interface_of(play, play.character)
    if not implant:
        raise PlayError(f"{character.name} has no interface to guard.")
    skill = character.rating("Hack")
    rating, rushed = max(0, skill) if rating is None else rating, rushed or bool(current(play))
    theirs = passive(rating, "Barrier")
    theirs.bonuses += [
        Bonus(HANDICAP, why) for why, so in (("attack", attack), ("rush", rushed)) if so
    ]
    check = Check("overcome", f"Write {name or 'a barrier'}", Side(character, "Hack"), theirs)
    if (rating <= skill and not theirs.bonuses) or overcome_roll(play, check, how).achieved:
        gear = implant.gear
        stunts = [stunt for stunt in gear.stunts if stunt != ATTACK_BARRIER]
        update = {
            "skills": gear.skills | {"Barrier": rating},
            "stunts": (*stunts, *[ATTACK_BARRIER] * attack),
        }
        alter(play, character, implant, design=gear.model_copy(update=update))
        play.remark(f"{implant.name}: {'attack ' * attack}barrier {rating}", "effect")
    end_turn(play, character)


@after_attack.at(1)
def _barrier_bites(play: GhostingPlay, strike: Strike) -> None:
    guard = embodied(play, strike.defender) or interface_of(play, strike.defender)
    rating = guard.gear.skills.get("Barrier") if guard and "attack barrier" in guard.tags else 0
    if rating and strike.skill == "Hack" and strike.shifts <= 0:
        play.remark(f"{strike.defender.name}'s attack barrier hits back", "warning")
        wound(play, strike.attacker, Hit(rating, "mental", not strike.hostile))
