"""Ammo tracks, reloading and bracing against recoil."""

from typing import Annotated, Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Count, Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import boost
from utopia_nb.games.ghosting.rules.characters.figures import Character, Figure
from utopia_nb.games.ghosting.rules.conflict.foe_turns import delaying
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    Conflict,
    acting,
    conflict_ended,
    current,
    end_turn,
    foe_to_act,
    take_turn,
)
from utopia_nb.games.ghosting.rules.gear.inventory import (
    Held,
    alter,
    at_hand,
    carried,
    choices,
    item_named,
    owned,
    store,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import overcome_at
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side, Stakes, passive, shaping
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, fate_roll, roll_resolved

HARD_TO_LOAD = 2
PER_RECOIL_ASPECT = 2
RELOAD = "reload"


def in_hand(play: GhostingPlay, figure: Figure, skill: str) -> Held | None:
    """The first weapon for a skill that is loaded, or else the first. Never a single-use one."""
    weapons = [
        held
        for held in carried(play, figure)
        if held.gear.attack == skill and held.gear.category != "machine"
        if "single use" not in held.tags
    ]
    return min(weapons, key=lambda held: not held.loaded, default=None)


def recoil_of(figure: Figure, held: Held) -> int:
    """How many recoil aspects a weapon has in these hands."""
    if held.item.braced:
        return 0
    flesh = isinstance(figure, Character) and not figure.cyberbody
    too_heavy = flesh and "heavy" in held.tags and held.gear.category == "weapon"
    return ("recoil" in held.tags or too_heavy) + ("strong recoil" in held.tags)


def require_ammo(play: GhostingPlay, held: Held, boxes: int) -> None:
    """Refuse a shot that the weapon has no ammo for."""
    short = f"has {held.left} ammo, and that takes {boxes}" if held.left else "is empty"
    play.require(not held.capacity or boxes <= held.left, f"{held.name} {short}. Reload first.")


def mark_ammo(play: GhostingPlay, figure: Figure, held: Held, boxes: int) -> None:
    """Mark boxes of a weapon's ammo track, if it has one."""
    if held.capacity and boxes:
        left = max(0, held.left - boxes)
        alter(play, figure, held, marked=held.capacity - left)
        gun = held.name if figure.id == play.who else f"{figure.name}'s {held.name}"
        play.remark(f"{gun}: {f'{left} ammo left' if left else 'empty'}", "effect")


def _gun_behind(play: GhostingPlay, check: Check) -> Held | None:
    """The gun that an overcome or an advantage with Shoot fires."""
    ours = check.ours
    shooting = check.action in ("overcome", "create advantage") and ours.skill == "Shoot"
    if shooting and ours.figure and not ours.tags & {RELOAD, "trigger"}:
        return in_hand(play, ours.figure, "Shoot")
    return None


@shaping.at(1)
def _take_aim(play: GhostingPlay, stakes: Stakes) -> None:
    check = stakes.check
    if check.ours.figure and (gun := _gun_behind(play, check)):
        check.fleeting |= recoil_of(check.ours.figure, gun) > 0
        if current(play):
            require_ammo(play, gun, 1)


@roll_resolved.at(2)
def _spend_a_shot(attempt: Attempt) -> None:
    play, check = attempt.play, attempt.stakes.check
    if check.ours.figure and current(play) and (gun := _gun_behind(play, check)):
        mark_ammo(play, check.ours.figure, gun, 1)


@delaying.join
def _foe_reloads(play: GhostingPlay, foe: Figure, skill: str) -> bool:
    gun = in_hand(play, foe, "Shoot")
    if skill != "Shoot" or not gun or gun.loaded:
        return False
    alter(play, foe, gun, marked=0)
    play.remark(f"{foe.name} reloads {gun.name}")
    return True


@conflict_ended.join
def _reload_everyone(play: GhostingPlay, conflict: Conflict) -> None:
    for seat in conflict.seats:
        if play.state.has(seat.id) and (figure := play.figure(seat.id)).gear:
            items = (held.item.model_copy(update={"marked": 0}) for held in owned(play, figure))
            store(play, figure, items)


_fired = choices(lambda held: held.item.marked)


def _kicking(play: GhostingPlay) -> list[Option]:
    actor = acting(play)
    return [Option(name=held.name) for held in carried(play, actor) if recoil_of(actor, held)]


@rule(
    "Conflict", tags=["under conflict"], offered=lambda play: not foe_to_act(play) and _fired(play)
)
def reload(
    play: GhostingPlay, weapon: Annotated[Line, Input("Weapon", _fired)] = "", *, how: How
) -> None:
    """Overcome with Shoot against 0, or 2 if it is Hard to Load. Outside a conflict, no roll."""
    actor = take_turn(play)
    emptiest = min(carried(play, actor), key=lambda h: (not h.item.marked, h.left), default=None)
    held = at_hand(play, actor, weapon) if weapon else emptiest
    if not held or not held.item.marked:
        raise PlayError("There is nothing to reload: no ammo is marked.")
    marked: int | None = 0
    if current(play):
        side, opposition = Side(actor, "Shoot", tags={RELOAD}), "hard to load" in held.tags
        check = Check("overcome", f"Reload {held.name}", side, passive(HARD_TO_LOAD * opposition))
        short = min(2, held.capacity - 1, held.item.marked - 1)
        hint = f"It is back to {held.capacity - short} ammo, and the opposition gets a boost."
        check.cost = Option(name="cost", label="Fumble one in", hint=hint)
        roll = fate_roll(play, check, how)
        marked = None if not roll.achieved else short if roll.costly else 0
        if roll.costly or roll.outcome in ("tie", "style"):
            boost(play, hostile=roll.shifts <= 0)
    if marked is not None:
        alter(play, actor, held, marked=marked)
        play.remark(f"{held.name}: reloaded, {held.capacity - marked} ammo", "effect")
    end_turn(play, actor)


@rule(timing="any")
def set_ammo(play: GhostingPlay, weapon: Name, *, left: Count) -> None:
    """Set a weapon's ammo by hand."""
    held = item_named(play, play.character, weapon)
    if left > held.capacity:
        raise PlayError(f"{held.name} holds at most {held.capacity} ammo.")
    alter(play, play.character, held, marked=held.capacity - left)
    correct(play, f"{held.name}: {left} ammo", held.item.name, held.left, left)


@rule(
    "Conflict",
    title="Brace for recoil",
    tags=["under conflict"],
    offered=lambda p: not foe_to_act(p) and _kicking(p),
)
def brace(
    play: GhostingPlay,
    weapon: Annotated[Name, Input("Weapon", _kicking)],
    *,
    skill: Annotated[Literal["Physique", "Tech"], Input("Skill")] = "Physique",
    how: How,
) -> None:
    """Cancel a weapon's Recoil (against 2) or Strong Recoil (against 4) for the scene."""
    actor = take_turn(play)
    held = at_hand(play, actor, weapon)
    if not (aspects := recoil_of(actor, held)):
        raise PlayError(f"{held.name} has no recoil to brace against.")
    task, side = f"Brace {held.name}", Side(actor, skill)
    if overcome_at(play, task, side, PER_RECOIL_ASPECT * aspects, how).achieved:
        alter(play, actor, held, braced=True)
        play.remark(f"{held.name}: braced", "effect")
    end_turn(play, actor)
