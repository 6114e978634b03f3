"""What a figure carries, read together with its stat blocks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Named
from utopia_nb.games.ghosting.rules.characters.figures import Extra, Figure, Npc
from utopia_nb.games.ghosting.rules.conflict.initiative import acting
from utopia_nb.games.ghosting.rules.gear.catalog import (
    Ammo,
    Amount,
    Gear,
    Item,
    Kit,
    Quality,
    Trait,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay

K = TypeVar("K", bound=Effect)


class Blueprint(Named):
    """A stat block from the gear builder."""

    kind = "blueprint"
    design: Gear


@dataclass(frozen=True, eq=False)
class Held:
    """An item with its stat block and its traits."""

    item: Item
    gear: Gear
    traits: tuple[Trait, ...]

    @property
    def name(self) -> str:
        """The item's name."""
        return self.item.name

    @property
    def entries(self) -> tuple[Gear | Trait, ...]:
        """Everything that gives it effects."""
        return (self.gear, *self.traits)

    def effects(self, kind: type[K]) -> list[K]:
        """Its effects of a kind."""
        every = (effect for entry in self.entries for effect in entry.effects)
        return [effect for effect in every if isinstance(effect, kind)]

    def total(self, kind: type[Amount]) -> int:
        """The sum of its numbers of a kind."""
        return sum(effect.amount for effect in self.effects(kind))

    @cached_property
    def tags(self) -> frozenset[str]:
        """Its qualities."""
        return frozenset(tag for quality in self.effects(Quality) for tag in quality.tags)

    @cached_property
    def capacity(self) -> int:
        """The boxes of its ammo track; 0 if it has none."""
        return self.gear.ammo + self.total(Ammo)

    @property
    def left(self) -> int:
        """Its unmarked ammo."""
        return max(0, self.capacity - self.item.marked)

    @property
    def loaded(self) -> bool:
        """Whether it has ammo left, or needs none."""
        return bool(self.left or not self.capacity)


def hold(play: GhostingPlay, item: Item) -> Held:
    """Look an item up. If its pack is missing, it does nothing."""
    gear = item.design or play.content.get(Gear, item.name) or Gear(name=item.name)
    traits = (play.content.get(Trait, name) for name in (*gear.aspects, *gear.stunts))
    return Held(item, gear, tuple(trait for trait in traits if trait))


def sample(play: GhostingPlay, gear: Gear) -> Held:
    """A new item of a stat block."""
    listed = play.content.get(Gear, gear.name) is gear
    return hold(play, Item(name=gear.name, design=None if listed else gear))


def catalog(play: GhostingPlay) -> list[Gear]:
    """Every stat block: the book's, the packs' and the player's own."""
    return [*play.content.all(Gear), *(each.design for each in play.state.all(Blueprint))]


def find_gear(play: GhostingPlay, name: str) -> Gear:
    """The stat block that a player means."""
    own = (each.design for each in play.state.all(Blueprint) if fold(each.name) == fold(name))
    if found := play.content.get(Gear, name) or next(own, None):
        return found
    raise unknown(name, (gear.name for gear in catalog(play)), Gear.noun)


def owned(play: GhostingPlay, figure: Figure) -> list[Held]:
    """All of a figure's gear as it now is. Until it changes, an NPC has their template's."""
    stored = play.state.find(type(figure), figure.id) or figure
    if stored.gear is not None:
        return [hold(play, item) for item in stored.gear]
    kit = isinstance(stored, Npc) and play.content.get(Kit, stored.role)
    return [sample(play, play.content.find(Gear, name)) for name in kit.gear] if kit else []


def carried(play: GhostingPlay, figure: Figure) -> list[Held]:
    """The gear that a figure has with them."""
    return [held for held in owned(play, figure) if not held.item.stowed]


def interface_of(play: GhostingPlay, figure: Figure) -> Held | None:
    """A figure's interface implant."""
    return next((h for h in carried(play, figure) if h.gear.category == "interface"), None)


def embodied(play: GhostingPlay, figure: Figure) -> Held | None:
    """The gear that a figure is, if it is a device acting by itself."""
    return next(iter(owned(play, figure)), None) if isinstance(figure, Extra) else None


def item_named(play: GhostingPlay, figure: Figure, name: str) -> Held:
    """The item of a figure's that a player means."""
    items = owned(play, figure)
    for held in items:
        if fold(name) in map(fold, (held.name, *held.gear.aliases)):
            return held
    raise unknown(name, (held.name for held in items), f"gear of {figure.name}'s")


def at_hand(play: GhostingPlay, figure: Figure, name: str) -> Held:
    """An item that is about to be used."""
    held = item_named(play, figure, name)
    play.require(not held.item.stowed, f"{held.name} is stowed. Take it out on the Gear tab.")
    return held


def choices(fits: Callable[[Held], object]) -> Callable[[GhostingPlay], list[Option]]:
    """For a form: the gear of whoever is acting that passes a test."""
    return lambda play: [Option(name=h.name) for h in carried(play, acting(play)) if fits(h)]


def store(play: GhostingPlay, figure: Figure, items: Iterable[Item]) -> None:
    """Set all of a figure's gear."""
    play.change(figure, gear=tuple(items))


def alter(play: GhostingPlay, figure: Figure, held: Held, **fields: Any) -> None:
    """Change one of a figure's items."""
    items = (each.item for each in owned(play, figure))
    store(play, figure, (i.model_copy(update=fields) if i.name == held.name else i for i in items))


def draw(play: GhostingPlay, figure: Figure, name: str) -> None:
    """Put an item first in line, which makes a weapon the one in hand."""
    items = (held.item for held in owned(play, figure))
    store(play, figure, sorted(items, key=lambda item: item.name != name))


def use_up(play: GhostingPlay, figure: Figure, held: Held) -> None:
    """Take one of an item away."""
    if held.item.count > 1:
        alter(play, figure, held, count=held.item.count - 1)
    else:
        store(play, figure, (each.item for each in owned(play, figure) if each.name != held.name))
