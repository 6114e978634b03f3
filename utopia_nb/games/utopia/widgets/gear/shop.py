"""The shop: find an item, see the odds and the price, then buy it or build it."""

from typing import Any

from markupsafe import Markup

from utopia_nb.core.names import fold
from utopia_nb.games.utopia.rules.gear.crafting import crafting_skills, materials_for, uncraftable
from utopia_nb.games.utopia.rules.gear.installing import GRAFTS
from utopia_nb.games.utopia.rules.gear.items import BODY, Item, ItemEntry
from utopia_nb.games.utopia.rules.gear.market import supplied
from utopia_nb.games.utopia.rules.week.living import expenses
from utopia_nb.games.utopia.widgets.gear.belongings import belongings
from utopia_nb.games.utopia.widgets.gear.equipment import bench, host_options
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

MINE = "Yours"
OTHER = "Supplies"
SHELVES = {
    "melee weapon": "Weapons",
    "firearm": "Weapons",
    "weapon upgrade": "Weapon parts",
    "dart": "Weapon parts",
    "explosive": "Explosives",
    "explosive upgrade": "Explosives",
    "armor": "Armor",
    "shield": "Armor",
    "enhancement": "Enhancements",
    "enhancement upgrade": "Enhancements",
    "chem": "Chems",
    "tech": "Tech",
    "module": "Modules",
    "drone": "Drones",
    "program": "Programs",
}
"""Where each category is found. The rest are under `OTHER`."""
_ORDER = {category: place for place, category in enumerate(SHELVES)}


def _stock(screen: Screen, query: str, shelf: str) -> list[ItemEntry]:
    """A shelf's items, cheapest first; or, from any shelf, those with every word of a query."""
    entries: tuple[ItemEntry, ...] = screen.play.content.all(ItemEntry)
    words = query.casefold().split()

    def nearness(entry: ItemEntry) -> tuple[bool, bool, int]:
        names = [fold(name) for name in (entry.name, *entry.aliases)]
        return fold(query) not in names, all(fold(query) not in n for n in names), entry.cost

    if not words:
        found = [entry for entry in entries if SHELVES.get(entry.category, OTHER) == shelf]
        return sorted(found, key=lambda entry: (_ORDER.get(entry.category, 0), entry.cost))
    texts = (" ".join((e.name, *e.aliases, e.category, e.text)).casefold() for e in entries)
    found = [e for e, text in zip(entries, texts, strict=True) if all(w in text for w in words)]
    return sorted(found, key=nearness)


def _not_asked(entry: ItemEntry, mode: str) -> dict[str, Any]:
    """The arguments that mean nothing for this item."""
    buying, explosive = mode == "buy", entry.category == "explosive"
    asked: dict[str, tuple[object, object]] = {
        "packs": (1, entry.pack and buying),
        "loose": (
            False,
            entry.fits and not entry.pack and (buying or entry.category not in GRAFTS),
        ),
        "harmless": (False, explosive if buying else entry.category == "explosive upgrade"),
        "challenge": ("", False),
    }
    if buying:
        asked["upgrades"] = ([], explosive)
    else:
        asked["skill"] = (None, len(crafting_skills(entry)) > 1)
    return {name: default for name, (default, wanted) in asked.items() if not wanted}


def _counter(screen: Screen, entry: ItemEntry) -> Markup:
    play = screen.play
    modes = ["buy"] * entry.sold + ["craft"] * (not uncraftable(entry)) or ["buy"]
    mode = screen.ui["deal"] if screen.ui.get("deal") in modes else modes[0]
    form = form_for(
        screen, mode, f"{mode}:{entry.name}", item=entry.name, **_not_asked(entry, mode)
    )
    placed = "loose" not in form.fixed and BODY not in entry.fits
    return screen.html(
        "utopia/widgets/gear/counter.html",
        entry=entry,
        modes=modes,
        mode=mode,
        form=form,
        hosts=host_options(play, entry) if placed else [],
        spare=play.character.resources - expenses(play),
        paid=mode == "craft" and materials_for(play, entry.name),
    )


@part("tab", title="Shop", order=25)
def shop(screen: Screen) -> str:
    """The shelves beside a counter. With nothing picked, the counter has the first item listed."""
    play, ui = screen.play, screen.ui
    query = str(ui.get("form:shop", {}).get("query", ""))[:100].strip()
    shelves = [*dict.fromkeys(SHELVES.values()), OTHER, MINE]
    shelf = "" if query else ui["shelf"] if ui.get("shelf") in shelves else shelves[0]
    stock = _stock(screen, query, shelf)
    picked = next((e for e in stock if e.name == ui.get("ware")), stock[0] if stock else None)
    return screen.html(
        "utopia/widgets/gear/shop.html",
        shelves=shelves,
        shelf=shelf,
        stock=stock,
        picked=picked,
        found={entry.name for entry in stock if supplied(play, entry.name)},
        owned={item.name for item in play.mine(Item)},
        resources=play.character.resources,
        counter=picked and _counter(screen, picked),
        belongings=belongings(screen) if shelf == MINE else "",
        bench=bench(screen) if shelf == MINE else "",
    )
