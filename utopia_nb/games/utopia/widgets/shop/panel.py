"""The shop's shelves and its search."""

from utopia_nb.core.names import fold
from utopia_nb.games.utopia.rules.gear.items import Item, ItemEntry
from utopia_nb.games.utopia.rules.gear.market import failed_search, supplied
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.widgets.gear.belongings import belongings
from utopia_nb.games.utopia.widgets.gear.bench import bench
from utopia_nb.games.utopia.widgets.shop.counter import counter
from utopia_nb.story.search.hits import folded
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

MINE = "Yours"
OTHER = "Supplies"
SHELVES = {
    "Weapons": ("melee weapon", "firearm"),
    "Weapon parts": ("weapon upgrade", "dart"),
    "Explosives": ("explosive", "explosive upgrade"),
    "Armor": ("armor", "shield"),
    "Enhancements": ("enhancement", "enhancement upgrade"),
    "Chems": ("chem",),
    "Tech": ("tech",),
    "Modules": ("module",),
    "Drones": ("drone",),
    "Programs": ("program",),
}
"""Each shelf's categories, in order. The rest are under `OTHER`."""
_PLACES = {kind: (shelf, n) for shelf, kinds in SHELVES.items() for n, kind in enumerate(kinds)}


class ShopState(PanelState, name="shop"):
    """The shelf that is open, the item at the counter, and whether to buy or craft it."""

    shelf: str = ""
    ware: str = ""
    deal: str = ""


def _stock(entries: tuple[ItemEntry, ...], query: str, shelf: str) -> list[ItemEntry]:
    """A shelf's items, cheapest first; or, from any shelf, those with every word of a query."""
    words = folded(query).split()

    def nearness(entry: ItemEntry) -> tuple[bool, bool, int]:
        names = [fold(name) for name in (entry.name, *entry.aliases)]
        return fold(query) not in names, all(fold(query) not in n for n in names), entry.cost

    if not words:
        found = [e for e in entries if _PLACES.get(e.category, [OTHER])[0] == shelf]
        return sorted(found, key=lambda entry: (_PLACES.get(entry.category, ()), entry.cost))
    texts = (folded(" ".join((e.name, *e.aliases, e.category, e.text))) for e in entries)
    found = [e for e, text in zip(entries, texts, strict=True) if all(w in text for w in words)]
    return sorted(found, key=nearness)


def _supply(play: UtopiaPlay, entry: ItemEntry) -> str:
    if not entry.sold:
        return "craft only"
    if entry.search_dice is None:
        return "common"
    if supplied(play, entry.name):
        return "supplier found"
    if (failed := failed_search(play, entry.name)) == play.chapter:
        return "no seller this week"
    search = f"search +{entry.search_dice}d6" if entry.search_dice else "search"
    return f"{search}, with advantage" if failed else search


@part("tab", title="Shop", order=25)
def shop(screen: Screen[UtopiaPlay]) -> str:
    """The shelves beside a counter. With nothing picked, the counter has the first item listed."""
    play, state, typed = screen.play, screen.ui.of(ShopState), screen.ui.text("shop", "query")
    query, owned = typed[:100].strip(), {item.name for item in play.mine(Item)}
    shelves, funds = [*SHELVES, OTHER, MINE], play.character.resources
    shelf = "" if query else state.shelf if state.shelf in shelves else shelves[0]
    stock = _stock(play.content.all(ItemEntry), query, shelf)
    picked = next((e for e in stock if e.name == state.ware), stock[0] if stock else None)
    return render(
        "utopia/widgets/shop/shop.html",
        query=typed,
        shelves=shelves,
        shelf=shelf,
        wares=[(e, _supply(play, e), e.name in owned, e.cost > funds) for e in stock],
        picked=picked,
        last_roll=last_roll_html(screen),
        counter=counter(screen, picked, state.deal) if picked else "",
        belongings=belongings(screen) if shelf == MINE else "",
        bench=bench(screen) if shelf == MINE else "",
    )
