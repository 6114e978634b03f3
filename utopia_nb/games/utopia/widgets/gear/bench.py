"""Everything that can be done with one item: repair, install, tinker, stow or discard it."""

from markupsafe import Markup

from utopia_nb.games.utopia.rules.gear.income import SIPHON
from utopia_nb.games.utopia.rules.gear.installing import installable
from utopia_nb.games.utopia.rules.gear.items import BODY, Item, entry_of, lineage, works
from utopia_nb.games.utopia.rules.gear.repairs import repair_price
from utopia_nb.games.utopia.rules.gear.tinker import can_tinker, tweaks_for
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.widgets.gear.belongings import GearState
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.screen import Screen


def bench(screen: Screen[UtopiaPlay]) -> Markup:
    """The buttons for the item that is open, and the form of the job picked."""
    play, state, jobs = screen.play, screen.ui.of(GearState), {}
    item = next((each for each in play.mine(Item) if each.id == state.item), None)
    if item is None:
        return Markup()
    if item.broken:
        jobs["Repair"] = ("repair", f"Repair for {repair_price(play, item)}", {"item": item.id})
    if installable(play, item):
        rolled = screen.ui.form(f"install:{item.id}").get("myself")
        unasked = {} if rolled else PLAIN.model_dump(mode="json")
        jobs["Install"] = ("install", "Install", {"item": item.id, **unasked})
    if item.name == SIPHON and works(play, item):
        jobs["Plant"] = ("plant_siphon", "Plant it", {})
    if can_tinker(play) and tweaks_for(play, item):
        jobs["Tinker"] = ("tinker", "Tinker", {"item": item.id})
    job = state.job if state.job in jobs else next((each for each in jobs if each != "Tinker"), "")
    form = Markup()
    if job:
        name, label, fixed = jobs.pop(job)
        form = form_html(screen, name, f"{name}:{item.id}", label, **fixed)
    return render(
        "utopia/widgets/gear/bench.html",
        item=item,
        entry=entry_of(play, item),
        grafted=lineage(play, item)[-1].host == BODY,
        other_jobs=jobs,
        form=form,
    )
