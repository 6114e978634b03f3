"""Equipment as sources of effects."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from utopia_nb.core.content.effects import Effect, Source
from utopia_nb.core.state.cache import cached
from utopia_nb.games.utopia.rules.gear.items import (
    RUNNING,
    WEAPONS,
    Item,
    carriers,
    entry_of,
    gear_version,
    held,
    lineage,
    running_id,
    weekly_uses,
    working,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes
from utopia_nb.games.utopia.rules.rolls.effects import (
    HANDLERS,
    Condition,
    ExtraDice,
    sourcing,
    uses_left,
)

WIELDED = "wielded"
"""In an effect's `needs`: only on rolls made with the weapon or turret that the item is, or is on.
On any other host it counts for every roll that it fits."""
WITH = "with "
"""Before an item's id, the tag of a roll that is made with it."""


def wielding(play: UtopiaPlay, weapon: Item) -> set[str]:
    """The tags of a roll made with a weapon or turret."""
    return {WITH + each.id for each in lineage(play, weapon)}


def relied_on(play: UtopiaPlay, stakes: Stakes) -> list[Item]:
    """The items that change a roll's dice, and those that it is made with."""
    ids = [each.source.id.removeprefix(RUNNING) for each in stakes.used]
    ids += sorted(tag.removeprefix(WITH) for tag in stakes.tags if tag.startswith(WITH))
    return [item for each in ids if (item := play.state.find(Item, each))]


def running(play: UtopiaPlay, item: Item) -> Condition | None:
    """The condition that an item is keeping up."""
    return play.state.find(Condition, running_id(item))


def tweaked(play: UtopiaPlay, item: Item, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Effects with Tinker's die added to the first that has dice, or else to a weapon's attack."""
    if item.tweak != "dice":
        return effects
    for place, effect in enumerate(effects):
        if d6 := getattr(effect, "d6", 0):
            stronger = effect.model_copy(update={"d6": d6 + (1 if d6 > 0 else -1)})
            return (*effects[:place], stronger, *effects[place + 1 :])
    return (
        (*effects, ExtraDice(on=("attack",), needs=(WIELDED,))) if is_arm(play, item) else effects
    )


def is_arm(play: UtopiaPlay, item: Item) -> bool:
    """Whether attacks are made with it."""
    return not entry_of(play, item).tags.isdisjoint({*WEAPONS, "blades", "explosive", "turret"})


def source_of(play: UtopiaPlay, item: Item) -> Source:
    """An item's effects and weekly uses, as its host and Tinker leave them."""
    entry = entry_of(play, item)
    effects = tweaked(play, item, entry.effects)
    if any(WIELDED in effect.needs for effect in effects):
        arm = [WITH + each.id for each in lineage(play, item) if is_arm(play, each)][:1]
        effects = tuple(_tied(effect, arm) for effect in effects)
    group, rank = entry.group or entry.name, (entry.cost, bool(item.tweak))
    return Source(item.name, effects, item.id, weekly_uses(play, item), group, rank)


def _tied(effect: Effect, arm: list[str]) -> Effect:
    needs = [new for tag in effect.needs for new in (arm if tag == WIELDED else [tag])]
    return effect.model_copy(update={"needs": tuple(needs)})


def keep_up(play: UtopiaPlay, item: Item) -> None:
    """Begin an item's timed effects, in place of any that its like or another drone began."""
    entry = entry_of(play, item)
    if entry.use is None or (entry.use.handler and not entry.use.effects):
        return
    rivals = set(map(running_id, held(play, "drone") if entry.category == "drone" else ()))
    for condition in play.mine(Condition):
        if condition.name == item.name or condition.id in rivals:
            play.remove(condition)
    effects = tweaked(play, item, entry.use.effects)
    terms = {"until": entry.use.until, "effects": effects, "text": entry.text}
    play.create(Condition, id=running_id(item), name=item.name, shared=entry.use.shared, **terms)


def _switch_on(play: UtopiaPlay, source: Source) -> None:
    keep_up(play, play.state.get(Item, source.id))
    play.remark(f"{source.name} is on until the scene ends", "effect")


HANDLERS["switch on"] = _switch_on


class _Fitted(NamedTuple):
    """A working item, with all that stays the same until the character's items change."""

    source: Source
    standby: Source | None
    """For a device that is off: it offers its effects to a roll, which then switches it on."""
    drones: list[Item]
    """The drones that carry it."""


@cached(gear_version)
def _fitted(play: UtopiaPlay) -> list[_Fitted]:
    found, offer = [], {"when": "you switch it on", "uses": 1, "handler": "switch on"}
    for item in working(play):
        source, use, standby = source_of(play, item), entry_of(play, item).use, None
        if use and source.uses and not use.handler:
            offered = (each.model_copy(update=offer) for each in tweaked(play, item, use.effects))
            standby = replace(source, effects=(*source.effects, *offered))
        found.append(_Fitted(source, standby, carriers(play, item)))
    return found


def _flown(play: UtopiaPlay, drone: Item) -> bool:
    """Whether a drone is being piloted. A swarm flies as one."""
    together = held(play, drone.name) if "swarm" in entry_of(play, drone).tags else [drone]
    return any(running(play, each) for each in together)


@sourcing.at(2)
def _equipment(play: UtopiaPlay) -> Iterable[Source]:
    found, switched_on = [], {condition.name for condition in play.mine(Condition)}
    for source, standby, drones in _fitted(play):
        if drones and not all(_flown(play, drone) for drone in drones):
            continue
        if source.uses and not uses_left(play, source):
            found.append(replace(source, rank=()))  # Its like with uses left counts instead.
        else:
            found.append(standby if standby and source.name not in switched_on else source)
    return found
