"""Gaining, losing, stowing and breaking equipment."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Line, Name
from utopia_nb.games.utopia.rules.gear.fitting import give, host_name, hosts_for, misfit, unmet
from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    CLOTHING,
    Item,
    ItemEntry,
    break_item,
    entry_of,
    lineage,
    lose,
    readied,
    spend,
    switch_off,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.story.world.deeds import Helped, Robbed, done_to, record_deed

Packs = Annotated[int, Field(ge=1, le=99)]
Host = Annotated[Line, Input("Install on", hidden=True)]


def choices(play: UtopiaPlay, wanted: Callable[[Item], object]) -> list[Option]:
    """Some of the character's items, for a form."""
    return options_for(item for item in play.mine(Item) if wanted(item))


def owned(play: UtopiaPlay, name: str, prefer: Callable[[Item], object] = bool) -> Item:
    """The item that a player means by an id, a name or an alias. Of several, a preferred one."""
    if (item := play.state.find(Item, name)) and item.who == play.who:
        return item
    items, entry = play.mine(Item), play.content.get(ItemEntry, name)
    names = {fold(name), fold(entry.name if entry else name)}
    found = [item for item in items if fold(item.name) in names]
    if found:
        return next(filter(prefer, found), found[0])
    if entry:
        raise PlayError(f"{play.character.name} has no {entry.name}. Buy or acquire one first.")
    raise unknown(name, (item.name for item in items), "item")


def choose_host(play: UtopiaPlay, entry: ItemEntry, name: str) -> str:
    """The host that a part will go on: the one named, or else the first that it fits."""
    play.require(not (reason := unmet(play, entry)), reason)
    if not name:
        hosts = hosts_for(play, entry)
        play.require(hosts, homeless(play, entry))
        return hosts[0] if hosts else BODY if BODY in entry.fits else CLOTHING
    host = fold(name)
    if host not in (BODY, CLOTHING):
        host = owned(play, name, lambda item: not misfit(play, entry, item.id)).id
    play.require(not (reason := misfit(play, entry, host)), reason)
    return host


def homeless(play: UtopiaPlay, entry: ItemEntry) -> str:
    """Why a part has nowhere to go."""
    if BODY in entry.fits:
        return misfit(play, entry, BODY)
    hosts = " or ".join(entry.fits) or "a weapon mount"
    return f"{entry.name} needs a host with room for it: {hosts}."


def announce(play: UtopiaPlay, verb: str, item: Item, *, label: str = "") -> None:
    """Tell the story that an item has arrived, and where it went."""
    entry = entry_of(play, item)
    where = ", installed" if item.host == BODY else f", on {host_name(play, item.host)}"
    where = where.replace("your", "their") if item.host == CLOTHING else where
    play.remark(f"{play.character.name} {verb} {label or item.name}{where * bool(item.host)}.")
    if entry.pack and item.quantity > 1:
        play.remark(f"{item.quantity} in hand", "effect")
    elif entry.fits and not item.host and not entry.pack:
        play.remark("It does nothing until it is installed", "effect")
    readied(play)


@rule("Gear", title="Gain an item", timing="any")
def acquire(
    play: UtopiaPlay,
    item: Annotated[Name, Input("Item", lambda play: play.content.names(ItemEntry), free=True)],
    *,
    keepsake: Annotated[bool, Input("Not in the catalogue", more=True)] = False,
    helps: Annotated[Names, Input("Skills that such an item helps", hint="sneak", more=True)] = (),
    packs: Annotated[Packs, Input(hidden=True)] = 1,
    host: Host = "",
    robs: Robbed = "",
) -> None:
    """Gain an item as loot or a gift, equipped at once.

    An enhancement works at once, and an upgrade goes on `host` or the first item that it fits.
    A `keepsake` is anything not in the catalogue; it offers advantage on the skills it `helps`.
    """
    record_deed(play, done_to(play, robs), "robbed", item)
    if keepsake or helps:
        announce(play, "gains", play.create(Item, name=item, keepsake=True, helps=helps))
        return
    entry = play.content.find(ItemEntry, item)
    check_packs(entry, packs)
    place = choose_host(play, entry, host) if host else None
    announce(play, "gains", give(play, entry.name, host=place, packs=packs))


def check_packs(entry: ItemEntry, packs: int) -> None:
    """Only what is used up comes several packs at a time."""
    if packs > 1 and not entry.pack:
        raise PlayError(f"{entry.name} comes one at a time. For another, repeat with key='second'.")


@rule(timing="any")
def discard(
    play: UtopiaPlay, item: Name, *, count: Packs | None = None, helps: Helped = ""
) -> None:
    """Lose or give away an item with all that is on it, or `count` of a stack."""
    lost = owned(play, item)
    play.require(lost.host != BODY, f"{lost.name} is grafted on for good.")
    record_deed(play, done_to(play, helps), "helped", lost.name)
    if count and count < lost.quantity:
        spend(play, lost, count)
        play.remark(f"{lost.name}: {lost.quantity - count} left", "effect")
    else:
        lose(play, lost)
        play.remark(f"{play.character.name} no longer has {lost.name}.")


@rule(timing="any")
def equip(play: UtopiaPlay, item: Name) -> None:
    """Take up an item that was stowed, so that it counts again."""
    taken = play.change(owned(play, item, lambda each: not each.equipped), equipped=True)
    play.remark(f"{taken.name} equipped", "effect")
    readied(play)


@rule(timing="any")
def stow(play: UtopiaPlay, item: Name) -> None:
    """Put an item away. Neither it nor its parts count until it is equipped."""
    stowed = owned(play, item, lambda each: each.equipped)
    play.require(lineage(play, stowed)[-1].host != BODY, f"{stowed.name} cannot be taken off.")
    switch_off(play, stowed)
    play.change(stowed, equipped=False)
    play.remark(f"{stowed.name} stowed", "effect")


@rule(timing="any")
def damage(play: UtopiaPlay, item: Name, *, repair_cost: Count | None = None) -> None:
    """Break an item, when the story calls for it. With `repair_cost`, paying that mends it."""
    broken = owned(play, item, lambda each: not each.broken)
    break_item(play, broken, "damaged", repair_cost=repair_cost)
