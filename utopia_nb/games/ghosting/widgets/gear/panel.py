"""The Gear tab, and ammo in the status strip."""

from utopia_nb.extend import PanelState, Screen, part, render
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.gear.ammo import in_hand
from utopia_nb.games.ghosting.rules.gear.upgrades import switches
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.widgets.gear.belongings import belongings_html
from utopia_nb.games.ghosting.widgets.gear.catalog import SECTIONS, catalog_html
from utopia_nb.games.ghosting.widgets.gear.designer import designer_html

TABS = (("", "Mine"), *((name, name) for name in (*SECTIONS, "Design")))


class GearState(PanelState, name="gear"):
    """Which of `TABS` is open, and the name of the gear that the catalog describes."""

    page: str = ""
    picked: str = ""


@part("status", order=20)
def gear_status(screen: Screen[GhostingPlay]) -> str:
    """In a conflict: the gun in hand, and anything that could be switched on."""
    play = screen.play
    if not current(play):
        return ""
    gun = in_hand(play, play.character, "Shoot")
    return render("ghosting/widgets/gear/status.html", gun=gun, switches=switches(play))


@part("tab", title="Gear", order=25)
def gear_tab(screen: Screen[GhostingPlay]) -> str:
    """What the character has, the catalog, and the gear builder."""
    state = screen.ui.of(GearState)
    if state.page in SECTIONS:
        page = catalog_html(screen, state.page, state.picked)
    else:
        page = designer_html(screen) if state.page == "Design" else belongings_html(screen.play)
    return render("ghosting/widgets/gear/tab.html", titles=TABS, open=state.page, page=page)
