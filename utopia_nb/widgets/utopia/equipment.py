"""The sheet's card of equipment, and the button that ends a scene."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from utopia_nb.core.effects import Effect, Source
from utopia_nb.core.memo import remembered
from utopia_nb.core.names import signed
from utopia_nb.games.utopia.effects import (
    Advantage,
    Disadvantage,
    ExtraDice,
    Modifier,
    Swap,
    uses_left,
)
from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.gear.bonuses import running, source_of
from utopia_nb.games.utopia.gear.crafting import Materials
from utopia_nb.games.utopia.gear.fitting import host_name, hosts_for, slots_used
from utopia_nb.games.utopia.gear.income import SIPHON, IncomeSource
from utopia_nb.games.utopia.gear.installing import installable
from utopia_nb.games.utopia.gear.items import (
    BODY,
    Item,
    ItemEntry,
    entry_of,
    host_of,
    lineage,
    out_of_reach,
    parts,
    reach,
    unlisted,
    works,
)
from utopia_nb.games.utopia.gear.repairs import repair_price
from utopia_nb.games.utopia.gear.tinker import TWEAKS, can_tinker, tweaks_for
from utopia_nb.games.utopia.gear.using import timed
from utopia_nb.games.utopia.rolls import PLAIN
from utopia_nb.widgets.forms import form_for, form_html
from utopia_nb.widgets.screen import Screen, part


class Row(NamedTuple):
    """An item as the card lists it."""

    id: str
    name: str
    text: str
    depth: int
    idle: bool
    marks: tuple[str, ...]
    bonuses: str
    running: bool
    """Whether it is a device that is on."""
    use: str
    """The label of its button, if it is ready to use."""


def bonus(effect: Effect) -> str:
    """What an effect does to a pool, in a few words; nothing for other kinds."""
    rolls = ", ".join(effect.on) or "every roll"
    match effect:
        case ExtraDice():
            words = f"+{effect.d6}d6 {rolls}"
        case Modifier():
            words = f"{signed(effect.amount)} {rolls}"
        case Advantage() | Disadvantage():
            words = f"{effect.does} on {rolls}"
        case Swap():
            words = f"{effect.skill} for {rolls}"
        case _:
            return ""
    return f"{words} when {effect.when}" if effect.when else words


def _marks(play: UtopiaPlay, item: Item, entry: ItemEntry, source: Source) -> tuple[str, ...]:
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
    return tuple(mark for mark, shown in marks.items() if shown)


def _branch(play: UtopiaPlay, item: Item, depth: int = 0) -> Iterator[Row]:
    entry, source, working = entry_of(play, item), source_of(play, item), works(play, item)
    on = bool(running(play, item)) and not entry.pack
    yield Row(
        item.id,
        item.name,
        entry.text,
        depth,
        idle=not working and not entry.pack,
        marks=_marks(play, item, entry, source),
        bonuses="; ".join(filter(None, map(bonus, source.effects))),
        running=on,
        use=entry.use.label if entry.use and working and not on else "",
    )
    for fitted in parts(play, item):
        yield from _branch(play, fitted, depth + 1)


@remembered
def _rows(play: UtopiaPlay) -> list[Row]:
    loose = (item for item in play.mine(Item) if not host_of(play, item))
    return [row for item in loose for row in _branch(play, item)]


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
        "utopia/bench.html", item=item, entry=entry, jobs=jobs, job=job, form=form, grafted=grafted
    )


def belongings(screen: Screen, opened: str = "") -> Markup:
    """The character's items, each under its host, with some HTML under the one picked."""
    rows = _rows(screen.play)
    usable = [row.id for row in rows if row.use and screen.stage == "open"]
    uses = {item: form_for(screen, "use_item", item=item) for item in usable}
    materials = screen.play.mine(Materials)
    return screen.html(
        "utopia/belongings.html", rows=rows, uses=uses, opened=opened, materials=materials
    )


@part("card", game="utopia", order=20)
def equipment(screen: Screen) -> str:
    """What the character carries, and what pays them."""
    listed, incomes = belongings(screen, bench(screen)), screen.play.mine(IncomeSource)
    return screen.html("utopia/equipment.html", belongings=listed, incomes=incomes)


@part("status", game="utopia", order=80, shown=lambda screen: timed(screen.play))
def scene(screen: Screen) -> str:
    """The button that ends timed effects."""
    return screen.html("utopia/scene.html", conditions=timed(screen.play))


@part("status", game="utopia", order=85, shown=lambda screen: unlisted(screen.play))
def lost_entries(screen: Screen) -> str:
    """A warning of items that a homebrew pack no longer describes."""
    names = ", ".join(item.name for item in unlisted(screen.play))
    return Markup('<span class="un-tag un-bad">Not in any pack, so no effect: {}</span>').format(
        names
    )
