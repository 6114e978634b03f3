"""The catalogue of equipment, and what a character carries."""

from collections.abc import Iterable
from typing import Annotated

from utopia_nb.core.content import Entry
from utopia_nb.core.effects import Effects, Source
from utopia_nb.core.records import Count, Name, Named
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.effects import sourcing
from utopia_nb.games.utopia.game import UtopiaPlay, rule


class ItemEntry(Entry):
    """Something with a price."""

    section = "items"
    noun = "item"

    category: str
    cost: Count
    search_dice: Count | None = None
    """The d6s added to finding or crafting it; a common item needs no search."""
    uses: int | None = None
    effects: Effects = ()


class Item(Named):
    """Something that a character has. A keepsake has no entry in the catalogue."""

    kind = "item"
    keepsake: bool = False
    equipped: bool = True


def give(play: UtopiaPlay, name: str) -> Item:
    """Put an item from the catalogue on the sheet."""
    return play.create(Item, name=play.content.find(ItemEntry, name).name)


@sourcing.join
def _equipped(play: UtopiaPlay) -> Iterable[Source]:
    for item in play.mine(Item):
        if item.equipped and not item.keepsake:
            entry = play.content.find(ItemEntry, item.name)
            yield Source(item.name, entry.effects, item.id, entry.uses)


@rule("Gear", timing="any")
def acquire(
    play: UtopiaPlay,
    item: Annotated[Name, Input("Item", lambda play: play.content.names(ItemEntry), free=True)],
    *,
    keepsake: Annotated[bool, Input("Not in the catalogue")] = False,
) -> None:
    """Gain an item as loot or a gift, equipped at once."""
    owner = play.character.name
    gained = play.create(Item, name=item, keepsake=True) if keepsake else give(play, item)
    play.remark(f"{owner} gains {gained.name}.")


@rule(timing="any")
def discard(play: UtopiaPlay, item: Name) -> None:
    """Lose or give away an item."""
    lost = play.named(Item, item, play.mine(Item))
    play.remove(lost)
    play.remark(f"{play.character.name} no longer has {lost.name}.")
