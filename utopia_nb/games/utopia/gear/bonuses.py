"""Equipment as sources of effects."""

from collections.abc import Iterable
from dataclasses import replace

from utopia_nb.core.effects import Effect, Source
from utopia_nb.games.utopia.effects import Condition, ExtraDice, sourcing, uses_left
from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.gear.items import (
    WEAPONS,
    Item,
    entry_of,
    lineage,
    weekly_uses,
    working,
)

WIELDED = "wielded"
"""In an effect's `needs`: only on rolls made with the weapon or turret that the item is, or is on.
On any other host it counts for every roll that it fits."""


def wielding(play: UtopiaPlay, weapon: Item) -> set[str]:
    """The tags of a roll made with a weapon or turret."""
    return {f"with {each.id}" for each in lineage(play, weapon)}


def running_id(item: Item) -> str:
    """The id of the condition that an item keeps up while it is in use."""
    return f"running-{item.id}"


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
    return not entry_of(play, item).tags.isdisjoint({*WEAPONS, "explosive", "turret"})


def source_of(play: UtopiaPlay, item: Item) -> Source:
    """An item's effects and weekly uses, as its host and Tinker leave them."""
    entry = entry_of(play, item)
    effects = tweaked(play, item, entry.effects)
    if any(WIELDED in effect.needs for effect in effects):
        arm = [f"with {each.id}" for each in lineage(play, item) if is_arm(play, each)][:1]
        effects = tuple(_tied(effect, arm) for effect in effects)
    source = Source(item.name, effects, item.id, weekly_uses(play, item), entry.group or entry.name)
    return replace(source, rank=(uses_left(play, source) != 0, entry.cost, bool(item.tweak)))


def _tied(effect: Effect, arm: list[str]) -> Effect:
    needs = [new for tag in effect.needs for new in (arm if tag == WIELDED else [tag])]
    return effect.model_copy(update={"needs": tuple(needs)})


@sourcing.join
def _equipment(play: UtopiaPlay) -> Iterable[Source]:
    for item in working(play):
        drones = [e for e in lineage(play, item)[1:] if entry_of(play, e).category == "drone"]
        if all(running(play, drone) for drone in drones):
            yield source_of(play, item)
