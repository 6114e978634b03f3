"""The sheet's card of equipment, and gear on the status strip."""

from utopia_nb.games.utopia.rules.gear.income import IncomeSource
from utopia_nb.games.utopia.rules.gear.items import unlisted
from utopia_nb.games.utopia.rules.gear.using import timed
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.widgets.gear.belongings import GearState, belongings
from utopia_nb.games.utopia.widgets.gear.bench import bench
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen


@part("card", order=20)
def equipment(screen: Screen[UtopiaPlay]) -> str:
    """What the character carries, and what pays them."""
    gaining = screen.ui.of(GearState).gaining
    return render(
        "utopia/widgets/gear/equipment.html",
        gaining=gaining,
        form=form_html(screen, "acquire", "sheet-item", "Add") if gaining else "",
        belongings=belongings(screen, bench(screen)),
        incomes=screen.play.mine(IncomeSource),
    )


@part("status", order=80)
def gear_status(screen: Screen[UtopiaPlay]) -> str:
    """The button that ends timed effects, and any items that no pack describes any more."""
    return render(
        "utopia/widgets/gear/status.html", timed=timed(screen.play), unlisted=unlisted(screen.play)
    )
