"""Buying from the catalogue, and bartering for anything."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.records import Count, Name
from utopia_nb.games.utopia.rules.gear.fitting import give
from utopia_nb.games.utopia.rules.gear.installing import check_point, take_point
from utopia_nb.games.utopia.rules.gear.inventory import (
    Host,
    Packs,
    announce,
    check_packs,
    choose_host,
)
from utopia_nb.games.utopia.rules.gear.items import ItemEntry, held, spend
from utopia_nb.games.utopia.rules.gear.market import Deal, check_deal, look_ahead, strike
from utopia_nb.games.utopia.rules.people.npcs import Someone, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How

Price = Annotated[Count | None, Input("Asking price", hint="List price", more=True)]


class Order(Arguments):
    """What exactly is bought or built."""

    packs: Annotated[Packs, Input("Packs")] = 1
    host: Host = ""
    loose: Annotated[bool, Input("Do not install it yet", more=True)] = False
    harmless: Annotated[bool, Input("Upgrades only, no wounds")] = False


def explosive_upgrades(play: UtopiaPlay) -> list[str]:
    """What an explosive can be bought with."""
    return [each.name for each in play.content.all(ItemEntry) if "explosive" in each.fits]


def destination(play: UtopiaPlay, entry: ItemEntry, order: Order) -> str:
    """Check an order, and return the host that it will be installed on, if any."""
    check_packs(entry, order.packs)
    wanted = order.host or (entry.fits and not entry.pack)
    return choose_host(play, entry, order.host) if wanted and not order.loose else ""


def check_materials(play: UtopiaPlay, entry: ItemEntry) -> None:
    """Refuse something without the items that go into it."""
    for name in entry.materials:
        loose = any(not item.host for item in held(play, name))
        play.require(loose, f"{entry.name} also takes {name}.")


def use_materials(play: UtopiaPlay, entry: ItemEntry) -> None:
    """Spend the items that go into something."""
    for name in entry.materials:
        if stack := next((item for item in held(play, name) if not item.host), None):
            spend(play, stack)
            play.remark(f"−1 {name}", "effect")


def _upgrades(play: UtopiaPlay, entry: ItemEntry, names: Names) -> list[ItemEntry]:
    if names and entry.category != "explosive":
        raise PlayError(f"Only explosives are sold with upgrades. Buy {entry.name}'s one by one.")
    known, listed = explosive_upgrades(play), []
    for name in names:
        aliased = play.content.get(ItemEntry, f"Explosive: {name}") or play.content.get(
            ItemEntry, name
        )
        listed.append(match(aliased.name if aliased else name, known, "explosive upgrade"))
    return [play.content.find(ItemEntry, name) for name in dict.fromkeys(listed)]


def _label(entry: ItemEntry, extras: list[ItemEntry]) -> str:
    return " + ".join([entry.name, *(each.name.removeprefix("Explosive: ") for each in extras)])


def _check_entries(play: UtopiaPlay, entry: ItemEntry, order: Order, deal: Deal) -> str:
    play.require(entry.sold, f"Nobody sells {entry.name}: it has to be crafted.")
    host = destination(play, entry, order)
    check_materials(play, entry)
    check_point(play, entry, host)
    check_deal(play, deal)
    return host


def _deliver(
    play: UtopiaPlay, entry: ItemEntry, host: str, order: Order, extras: list[ItemEntry]
) -> None:
    use_materials(play, entry)
    bought = give(play, entry.name, host=host, packs=order.packs)
    for upgrade in extras:
        give(play, upgrade.name, host=bought.id)
    if order.harmless and extras:
        play.change(bought, harmless=True)
    announce(play, "buys", bought, label=_label(entry, extras))
    take_point(play, entry, host)


@rule()
def buy(
    play: UtopiaPlay,
    item: Name,
    *,
    barter: Annotated[bool, Input("Barter")] = True,
    insist: Annotated[bool, Input("Haggle hard: push or walk away")] = False,
    upgrades: Annotated[Names, Input("Upgrades", explosive_upgrades)] = (),
    merchant: Someone = "",
    price: Price = None,
    order: Order,
    how: How,
) -> None:
    """Search for a supplier, barter and pay. The seller installs a part.

    A common item, or one from a named `merchant`, needs no search. The barter roll stands as it
    falls, unless you `insist`: then you may spend bravado, push or walk away. A part goes on
    `host` or the first item that it fits; an enhancement also takes a skill point. An explosive
    can come with `upgrades`, and then be `harmless`.
    """
    entry = play.content.find(ItemEntry, item)
    extras = _upgrades(play, entry, upgrades)
    listed = entry.cost * order.packs + sum(each.cost for each in extras)
    deal = Deal(
        _label(entry, extras),
        listed if price is None else price,
        (entry.search_dice or 0) + len(extras) if extras else entry.search_dice,
        npc(play, merchant),
        barter,
        insist,
    )
    host = _check_entries(play, entry, order, deal)
    look_ahead(play, deal, how)
    if strike(play, deal, how):
        _deliver(play, entry, host, order, extras)


@rule("Money")
def barter(
    play: UtopiaPlay,
    what: Annotated[Name, Input("For", lambda play: play.content.names(ItemEntry), free=True)],
    *,
    price: Annotated[Count | None, Input("Asking price", hint="Blank for list price")] = None,
    merchant: Someone = "",
    how: How,
) -> None:
    """Haggle a fifth off the price of an item or service, then pay or walk away."""
    seller = npc(play, merchant)
    if entry := play.content.get(ItemEntry, what):
        asking = entry.cost if price is None else price
        deal = Deal(entry.name, asking, entry.search_dice, seller, insist=True, committed=False)
        host = _check_entries(play, entry, Order(), deal)
        if strike(play, deal, how):
            _deliver(play, entry, host, Order(), [])
    elif price is None:
        raise PlayError(f"{what!r} is not in the catalogue, so give its price.")
    else:
        deal = Deal(what, price, merchant=seller, insist=True, committed=False)
        check_deal(play, deal)
        strike(play, deal, how)
