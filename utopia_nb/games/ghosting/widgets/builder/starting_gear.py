"""The builder's step for gear and upgrades."""

from utopia_nb.games.ghosting.rules.characters.creation import RANKS, Outfit
from utopia_nb.games.ghosting.rules.gear.acquiring import bill
from utopia_nb.games.ghosting.rules.gear.inventory import catalog
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.scenes.options import Options
from utopia_nb.games.ghosting.widgets.gear.catalog import SECTIONS, stock_of, summary
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.builder.sheets import Sheet


def starting_gear_html(play: GhostingPlay, values: Sheet) -> str:
    """Everything that is for sale, and what the sheet's choice comes to."""
    options, wanted = play.settings(Options), values.get("gear", ())
    resources = dict(zip(values["skills"], RANKS, strict=True)).get("Resources", 0)
    outfit = Outfit((), options.gear_budget * resources, options.extra_slots)
    spent, slots = bill([g for g in catalog(play) if g.for_sale and g.name in wanted], outfit)
    stocks = {name: [h for h in stock_of(play, name) if h.gear.for_sale] for name in SECTIONS}
    return render(
        "ghosting/widgets/builder/starting_gear.html",
        stocks=stocks,
        chosen={name: [h.name for h in stocks[name] if h.name in wanted] for name in stocks},
        summary=summary,
        budget=outfit.budget,
        spent=spent,
        slots=slots,
    )
