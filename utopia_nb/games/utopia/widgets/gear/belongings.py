"""The list of what a character owns, for the sheet and the shop."""

from collections.abc import Iterator

from markupsafe import Markup

from utopia_nb.core.content.effects import Source
from utopia_nb.games.utopia.rules.gear.bonuses import running, source_of
from utopia_nb.games.utopia.rules.gear.crafting import Materials
from utopia_nb.games.utopia.rules.gear.fitting import slots_used
from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    Item,
    ItemEntry,
    entry_of,
    host_of,
    out_of_reach,
    parts,
    reach,
    works,
)
from utopia_nb.games.utopia.rules.gear.tinker import TWEAKS
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import uses_left
from utopia_nb.games.utopia.widgets.rolls.effects import in_brief
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_for
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class GearState(PanelState, name="gear"):
    """The item that is open, the job picked for it, and whether an item is being gained."""

    item: str = ""
    job: str = ""
    gaining: bool = False


def _marks(play: UtopiaPlay, item: Item, entry: ItemEntry, source: Source) -> list[str]:
    marks = {
        f"× {item.quantity}": entry.pack and not item.host,
        "broken": item.broken,
        "stowed": not item.equipped,
        "needs a body": out_of_reach(play, item),
        "not installed": entry.fits and not (item.host or entry.pack),
        f"on {item.host}": item.host and item.host != BODY and not host_of(play, item),
        "active": running(play, item),
        f"{uses_left(play, source)} of {source.uses} left": source.uses,
        f"{slots_used(play, item) if entry.slots else 0} of {entry.slots} slots": entry.slots,
        f"{reach(play, item)} m": entry.range,
        f"tinkered: {item.tweak and TWEAKS[item.tweak]}": item.tweak,
        "harmless": item.harmless,
    }
    return [mark for mark, shown in marks.items() if shown]


def _rows(screen: Screen[UtopiaPlay], item: Item, details: str, depth: int = 0) -> Iterator[Markup]:
    """An item, and then its parts."""
    play = screen.play
    entry, source, working = entry_of(play, item), source_of(play, item), works(play, item)
    on = bool(running(play, item)) and not entry.pack
    usable = entry.use and working and not on and screen.stage == "open"
    yield render(
        "utopia/widgets/gear/item.html",
        item=item,
        entry=entry,
        depth=depth,
        idle=not working and not entry.pack,
        marks=_marks(play, item, entry, source),
        bonuses="; ".join(filter(None, map(in_brief, source.effects))),
        running=on,
        usable=usable,
        risk=usable and form_for(screen, "use_item", item=item.id).forecast,
        open=item.id == screen.ui.of(GearState).item,
        details=details,
    )
    for fitted in parts(play, item):
        yield from _rows(screen, fitted, details, depth + 1)


def belongings(screen: Screen[UtopiaPlay], details: str = "") -> Markup:
    """The character's items, each under its host. `details` is HTML for the one that is open."""
    play = screen.play
    loose = (item for item in play.mine(Item) if not host_of(play, item))
    rows = [row for item in loose for row in _rows(screen, item, details)]
    return render("utopia/widgets/gear/belongings.html", rows=rows, materials=play.mine(Materials))
