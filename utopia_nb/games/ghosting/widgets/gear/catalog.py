"""The catalog, a section at a time."""

from utopia_nb.extend import Screen, form_html, render
from utopia_nb.games.ghosting.rules.gear.acquiring import Clinic, recovery_from
from utopia_nb.games.ghosting.rules.gear.inventory import Held, catalog, owned, sample
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.widgets.panels.tray.panel import last_roll_html

SECTIONS = {
    "Weapons": ("weapon",),
    "Armor": ("armor",),
    "Upgrades": ("interface", "upgrade"),
    "Devices": ("device", "machine"),
}


def stock_of(play: GhostingPlay, section: str) -> list[Held]:
    """One of everything in a section."""
    return [sample(play, gear) for gear in catalog(play) if gear.category in SECTIONS[section]]


def summary(held: Held) -> str:
    """Its description and stunts, for a tooltip."""
    stunts = (f" {each.name}: {each.text}" for each in held.traits if each.category != "aspect")
    return held.gear.text + "".join(stunts)


def catalog_html(screen: Screen[GhostingPlay], section: str, name: str) -> str:
    """A section's list, beside the stat block of the gear named and the ways to get it."""
    play, stock = screen.play, stock_of(screen.play, section)
    picked = next((held for held in stock if held.name == name), stock[0])
    mine = {held.name for held in owned(play, play.character)}
    installed = picked.gear.implanted and picked.name in mine
    available = not installed and not screen.session.history.waiting
    purchase = ""
    if available and picked.gear.for_sale:
        button = "" if picked.gear.cost else "Get it for nothing"
        purchase = form_html(screen, "buy", "ware", button, item=picked.name)
    just_got = screen.latest and screen.latest.rule in ("buy", "acquire")
    return render(
        "ghosting/widgets/gear/catalog.html",
        stock=stock,
        mine=mine,
        picked=picked,
        traits=[trait for trait in picked.traits if trait.cost],
        installed=installed,
        recovery=recovery_from(picked.gear, Clinic()),
        available=available,
        purchase=purchase,
        last_roll=last_roll_html(screen) if just_got else "",
    )
