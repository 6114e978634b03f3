"""Devices that act: effect skills, sapience, and a place in the initiative order."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.characters.figures import Extra, Figure
from utopia_nb.games.ghosting.rules.conflict import joining
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    acting,
    current,
    end_turn,
    join,
    ongoing,
    our_turn,
    seat_of,
    standing,
    take_turn,
)
from utopia_nb.games.ghosting.rules.gear.inventory import (
    Held,
    at_hand,
    carried,
    catalog,
    choices,
    embodied,
    find_gear,
    sample,
    use_up,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Opposition, Task, overcome_roll
from utopia_nb.games.ghosting.rules.rolls.checks import How, Side, Stakes, shaping
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, roll_resolved
from utopia_nb.games.ghosting.rules.rolls.outcomes import fate_dice

DEVICE_BOXES = 2

_charges = choices(lambda held: held.gear.effect)


def _animate(play: GhostingPlay, held: Held) -> Extra:
    if len(standing(play)) >= joining.MOST_SEATS:
        raise PlayError(f"A conflict holds at most {joining.MOST_SEATS}.")
    taken, name, number = (
        {extra.name for extra in play.state.all(Extra)},
        clipped(held.name, 900),
        1,
    )
    while name in taken:
        number += 1
        name = f"{clipped(held.name, 900)} {number}"
    return play.create(
        Extra,
        who=None,
        name=name,
        skills=held.gear.skills,
        boxes=DEVICE_BOXES * (not held.gear.effect),
        scale=held.gear.scale * (not held.gear.effect),
        gear=(held.item.model_copy(update={"count": 1, "stowed": False}),),
    )


def _join_beside(play: GhostingPlay, actor: Figure, held: Held) -> None:
    device = _animate(play, held)
    join(play, device, foe=False, zone=seat_of(play, actor).zone)
    play.remark(f"{device.name} joins the order")


def _spend(play: GhostingPlay, actor: Figure, held: Held) -> None:
    if "single use" in held.tags:
        use_up(play, actor, held)
        play.remark(f"Used up: {held.name}", "effect")


def _may_trigger(play: GhostingPlay) -> bool:
    return bool(our_turn(play) and not embodied(play, acting(play)) and _charges(play))


@rule("Conflict", title="Set off a device", tags=["under conflict"], offered=_may_trigger)
def trigger(
    play: GhostingPlay,
    device: Annotated[Name, Input("Device", _charges)],
    *,
    skill: Annotated[
        Line, Input("Deliver it with", lambda _: ("Shoot", "Move", "Fight", "Tech"), more=True)
    ] = "",
    versus: Opposition,
    how: How,
) -> None:
    """Overcome to deliver a grenade, stunner or missile. It then takes a turn of its own."""
    actor = take_turn(play)
    held = at_hand(play, actor, device)
    if not held.gear.effect or embodied(play, actor):
        raise PlayError(f"{held.name} is not something that {actor.name} can set off.")
    if not current(play):
        raise PlayError("Outside a conflict a device needs no turn. Roll for it with command.")
    seat_of(play, actor)  # An outsider is turned away before the dice.
    delivered = "no roll" in held.tags
    if not delivered:
        skill = skill or ("Shoot" if held.gear.reach else "Fight")
        check = versus.check(play, f"Deliver {held.name}", actor, skill)
        check.ours.tags.add("trigger")
        delivered = overcome_roll(play, check, how).achieved
    _spend(play, actor, held)
    if delivered:
        _join_beside(play, actor, held)
    end_turn(play, actor)


def _reserves(play: GhostingPlay) -> list[Option]:
    """The character's sapient devices that are not yet in the conflict."""
    out = {held.name for e in play.state.all(Extra) if (held := embodied(play, e))}
    return [
        Option(name=held.name)
        for held in (carried(play, play.character) if current(play) else ())
        if "sapient" in held.tags and not held.gear.effect and not held.gear.implanted
        if held.name not in out
    ]


@rule("Conflict", title="Send in a device", tags=["under conflict"], offered=_reserves)
def deploy(play: GhostingPlay, device: Annotated[Name, Input("Device", _reserves)]) -> None:
    """A sapient robot or vehicle of yours joins the order. It costs no action."""
    held = at_hand(play, play.character, device)
    ongoing(play)
    if held.gear.effect or held.gear.implanted:
        raise PlayError(f"{held.name} cannot take part by itself. Use trigger or command.")
    play.require("sapient" in held.tags, f"{held.name} has no sapience, so it cannot act alone.")
    others = (embodied(play, extra) for extra in play.state.all(Extra))
    count = sum(other is not None and other.name == held.name for other in others)
    play.require(count < held.item.count, f"{held.name} has already been sent in this scene.")
    _join_beside(play, play.character, held)


def _machines(play: GhostingPlay) -> list[str]:
    return [gear.name for gear in catalog(play) if gear.category == "machine"]


@rule("Gear", title="Face a hostile machine")
def face_machine(play: GhostingPlay, machine: Annotated[Name, Input("Machine", _machines)]) -> None:
    """A robot or vehicle joins the opposition, or starts a conflict."""
    gear = find_gear(play, machine)
    play.require(gear.category == "machine", f"{gear.name} is not a robot or a vehicle.")
    foe = _animate(play, sample(play, gear))
    coming = joining.Newcomers(foes=(foe.id,))
    if current(play):
        joining.join_conflict(play, coming=coming)
    else:
        joining.conflict(play, f"Against {foe.name}", coming=coming, apart=1)


def _device_skills(play: GhostingPlay) -> list[str]:
    able = [at_hand(play, play.character, each.name) for each in _own_able(play)]
    return sorted({skill for held in able for skill in held.gear.skills})


def _own_able(play: GhostingPlay) -> list[Option]:
    able = (h for h in carried(play, play.character) if h.gear.effect or "sapient" in h.tags)
    return [Option(name=held.name) for held in able]


@rule("Gear", title="Have a device do it", offered=_own_able)
def command(
    play: GhostingPlay,
    task: Task = "",
    *,
    device: Annotated[Name, Input("Device", _own_able)],
    skill: Annotated[Line, Input("Its skill", _device_skills, hint="The best")] = "",
    versus: Opposition,
    how: How,
) -> None:
    """A device overcomes with a skill of its own: its effect, or any if it has sapience."""
    actor = take_turn(play)
    held = at_hand(play, play.character, device)
    skills = held.gear.skills
    wanted = skill or held.gear.effect or max(skills, key=skills.__getitem__, default="skill")
    rated = next((name for name in skills if fold(name) == fold(wanted)), "")
    alone = "sapient" in held.tags or (rated and rated == held.gear.effect)
    play.require(alone, f"{held.name} has no sapience, so it cannot act alone.")
    play.require(rated, f"{held.name} has no rating in {wanted}, so it cannot try.")
    check = versus.check(play, task or held.name, actor, rated or wanted)
    check.ours = Side(skill=rated or wanted, rating=skills.get(rated, 0))
    overcome_roll(play, check, how)
    _spend(play, play.character, held)
    end_turn(play, actor)


@shaping.at(3)
def _only_rated_skills(play: GhostingPlay, stakes: Stakes) -> None:
    ours = stakes.check.ours
    if ours.figure and stakes.check.action != "defend" and embodied(play, ours.figure):
        play.require(
            ours.skill in ours.figure.skills,
            f"{ours.figure.name} has no rating in {ours.skill}, so it cannot try.",
        )


@roll_resolved.at(3)
def _after_a_device_rolls(attempt: Attempt) -> None:
    play, check = attempt.play, attempt.stakes.check
    for side in (check.ours, check.theirs):
        if side.figure and (itself := embodied(play, side.figure)):
            if itself.gear.effect and "defend" not in side.tags:
                play.change(side.figure, out=True)
            if "vehicle armor" in itself.tags and {"defend", "physical"} <= side.tags:
                _vehicle_armor(attempt, side.figure, ours=side is check.ours)


def _vehicle_armor(attempt: Attempt, vehicle: Figure, *, ours: bool) -> None:
    """After a failed defense, a roll of Physique stands if it is better."""
    play, roll = attempt.play, attempt.roll
    total, needed = (roll.total, roll.opposition) if ours else (roll.opposition, roll.total)
    if total < needed:
        dice = play.roll("fate" if ours else "opposition", fate_dice().sides)
        if (gain := sum(dice) + vehicle.rating("Physique") - total) > 0:
            field = "bonuses" if ours else "against_bonuses"
            attempt.revise(**{field: (*getattr(roll, field), (gain, "Vehicle Armor"))})
        play.remark(f"Vehicle Armor stops {plural(max(0, gain), 'shift')}", "effect")
