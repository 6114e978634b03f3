"""The sheet's card of equipment."""

from utopia_nb.games.utopia.gear.items import Item, ItemEntry
from utopia_nb.widgets.screen import Screen, part


@part("card", game="utopia", order=20)
def equipment(screen: Screen) -> str:
    """What the character carries."""
    play = screen.play
    items = [(item, play.content.get(ItemEntry, item.name)) for item in play.mine(Item)]
    return screen.html("utopia/equipment.html", items=items)
