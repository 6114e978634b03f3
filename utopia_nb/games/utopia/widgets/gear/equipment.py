"""The sheet's card of equipment, what can be done with an item, and gear on the strip."""

from markupsafe import Markup

from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.rules.gear.fitting import host_name, hosts_for
from utopia_nb.games.utopia.rules.gear.income import SIPHON, IncomeSource
from utopia_nb.games.utopia.rules.gear.installing import installable
from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    Item,
    ItemEntry,
    entry_of,
    lineage,
    unlisted,
    works,
)
from utopia_nb.games.utopia.rules.gear.repairs import repair_price
from utopia_nb.games.utopia.rules.gear.tinker import can_tinker, tweaks_for
from utopia_nb.games.utopia.rules.gear.using import timed
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.widgets.gear.belongings import belongings
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


def host_options(play: UtopiaPlay, entry: ItemEntry) -> list[tuple[str, str]]:
    """Each host that a part fits, with its name."""
    return [(host, host_name(play, host)) for host in hosts_for(play, entry)]


def bench(screen: Screen) -> Markup:
    """Everything that can be done with the item picked."""
    play, jobs = screen.play, {}
    item = next((each for each in play.mine(Item) if each.id == screen.ui.get("item")), None)
    if item is None:
        return Markup()
    entry = entry_of(play, item)
    if item.broken:
        label = f"Repair for {repair_price(play, item)}"
        jobs["Repair"] = ("repair", label, {"item": item.id})
    if installable(play, item):
        rolled = screen.ui.get(f"form:install:{item.id}", {}).get("myself")
        unasked = {} if rolled else PLAIN.model_dump(mode="json")
        jobs["Install"] = ("install", "Install", {"item": item.id, **unasked})
    if item.name == SIPHON and works(play, item):
        jobs["Plant"] = ("plant_siphon", "Plant it", {})
    if can_tinker(play) and tweaks_for(play, item):
        jobs["Tinker"] = ("tinker", "Tinker", {"item": item.id})
    job, form = screen.ui.get("job"), Markup()
    job = job if job in jobs else next((each for each in jobs if each != "Tinker"), "")
    if job:
        name, label, fixed = jobs[job]
        form = form_html(screen, name, f"{name}:{item.id}", label, **fixed)
    grafted = lineage(play, item)[-1].host == BODY
    return screen.html(
        "utopia/widgets/gear/bench.html",
        item=item,
        entry=entry,
        jobs=jobs,
        job=job,
        form=form,
        grafted=grafted,
    )


@part("card", order=20)
def equipment(screen: Screen) -> str:
    """What the character carries, and what pays them."""
    listed, incomes = belongings(screen, bench(screen)), screen.play.mine(IncomeSource)
    return screen.html("utopia/widgets/gear/equipment.html", belongings=listed, incomes=incomes)


@part("status", order=80, shown=lambda screen: timed(screen.play))
def scene(screen: Screen) -> str:
    """The button that ends timed effects."""
    return screen.html("utopia/widgets/gear/scene.html", conditions=timed(screen.play))


@part("status", order=85, shown=lambda screen: unlisted(screen.play))
def lost_entries(screen: Screen) -> str:
    """A warning of items that a homebrew pack no longer describes."""
    names = ", ".join(item.name for item in unlisted(screen.play))
    return Markup('<span class="un-tag un-bad">Not in any pack, so no effect: {}</span>').format(
        names
    )
