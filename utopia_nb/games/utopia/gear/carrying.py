"""Gaining and losing equipment."""

from typing import Annotated

from utopia_nb.core.records import Name
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.gear.items import Item, ItemEntry, give, lose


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
    lose(play, lost)
    play.remark(f"{play.character.name} no longer has {lost.name}.")
