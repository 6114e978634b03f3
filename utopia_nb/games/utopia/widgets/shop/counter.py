"""The shop's counter: one item's odds and price, to buy it or to craft it."""

from typing import Any

from markupsafe import Markup

from utopia_nb.games.utopia.rules.gear.crafting import crafting_skills, materials_for, uncraftable
from utopia_nb.games.utopia.rules.gear.fitting import host_name, hosts_for
from utopia_nb.games.utopia.rules.gear.installing import GRAFTS
from utopia_nb.games.utopia.rules.gear.items import BODY, ItemEntry
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.living import expenses
from utopia_nb.games.utopia.widgets.rolls.stakes import roll_stakes
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.screen import Screen

IN_SIGHT = ("packs", "upgrades", "harmless", "barter", "insist", "skill")
"""The controls that are not folded away."""


def _not_asked(entry: ItemEntry, deal: str) -> dict[str, Any]:
    """The arguments that mean nothing for this item."""
    buying, explosive = deal == "buy", entry.category == "explosive"
    placed = entry.fits and not entry.pack and (buying or entry.category not in GRAFTS)
    asked: dict[str, tuple[object, object]] = {
        "packs": (1, entry.pack and buying),
        "loose": (False, placed),
        "harmless": (False, explosive if buying else entry.category == "explosive upgrade"),
        "challenge": ("", False),
    }
    if buying:
        asked["upgrades"] = ([], explosive)
    else:
        asked["skill"] = (None, len(crafting_skills(entry)) > 1)
    return {name: default for name, (default, wanted) in asked.items() if not wanted}


def counter(screen: Screen[UtopiaPlay], entry: ItemEntry, wanted: str) -> Markup:
    """The form for the deal that is wanted, or for the one that this item allows."""
    play = screen.play
    deals = ["buy"] * entry.sold + ["craft"] * (not uncraftable(entry)) or ["buy"]
    deal = wanted if wanted in deals else deals[0]
    form = form_for(
        screen, deal, f"{deal}:{entry.name}", item=entry.name, **_not_asked(entry, deal)
    )
    hosts = hosts_for(play, entry) if "loose" not in form.fixed and BODY not in entry.fits else []
    purchase, spare = form.forecast, play.character.resources - expenses(play)
    rolls = purchase.rolls if purchase else []
    return render(
        "utopia/widgets/shop/counter.html",
        entry=entry,
        deals=deals,
        deal=deal,
        begun=screen.stage == "open",
        waiting=screen.session.history.waiting,
        form=form,
        hosts={host: host_name(play, host) for host in hosts},
        in_sight=[each for each in form.controls if each.name in IN_SIGHT],
        folded=[each for each in form.controls if each.name not in IN_SIGHT],
        purchase=purchase,
        rolls=[
            (action, stakes, n == purchase.main and roll_stakes(play, form, stakes=stakes))
            for n, (action, stakes) in enumerate(rolls)
        ],
        left=purchase and {price: spare - price for price in (purchase.lowest, purchase.highest)},
        paid=deal == "craft" and materials_for(play, entry.name),
    )
