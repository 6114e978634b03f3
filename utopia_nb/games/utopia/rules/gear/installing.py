"""Installing upgrades, modules, weapons and enhancements, and taking them out again."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.characters.money import spend_points
from utopia_nb.games.utopia.rules.gear.fitting import hosts_for
from utopia_nb.games.utopia.rules.gear.inventory import announce, choices, choose_host, owned
from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    CLOTHING,
    WEAPONS,
    Item,
    ItemEntry,
    assembly,
    entry_of,
    spend,
    switch_off,
)
from utopia_nb.games.utopia.rules.gear.workshop import (
    bench_check,
    crafting_difficulty,
    require_tools,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import require_city

GRAFTS = ("enhancement", "enhancement upgrade")


def check_point(play: UtopiaPlay, entry: ItemEntry, host: str) -> None:
    """Refuse to install an enhancement without a skill point to spend."""
    if host and entry.category == "enhancement":
        reason = f"Installing {entry.name} takes a skill point, and there are none."
        play.require(play.character.skill_points, reason)


def take_point(play: UtopiaPlay, entry: ItemEntry, host: str) -> None:
    """Spend the skill point for an enhancement that has been installed."""
    if host and entry.category == "enhancement" and play.character.skill_points:
        spend_points(play, 1, entry.name)
        play.remark("−1 skill point", "effect")


def installable(play: UtopiaPlay, item: Item) -> bool:
    """Whether it is a loose part, or a weapon with a mount free for it."""
    entry = entry_of(play, item)
    mountable = entry.category in WEAPONS and hosts_for(play, entry)
    return not item.host and bool(entry.fits or mountable)


def _loose(play: UtopiaPlay) -> list[Option]:
    return choices(play, lambda item: not item.host and entry_of(play, item).fits)


def _hosts(play: UtopiaPlay) -> list[Option]:
    return [Option(name=CLOTHING), *choices(play, bool)]


@rule("Gear", title="Install a part or enhancement", offered=_loose)
def install(
    play: UtopiaPlay,
    item: Annotated[Name, Input("Install", _loose)],
    *,
    host: Annotated[Line, Input("On (blank for the first that fits)", _hosts)] = "",
    myself: Annotated[bool, Input("Do it myself")] = False,
    how: How,
) -> None:
    """Have a part fitted, or a meditech graft an enhancement for a skill point.

    To do it `myself` is an Engineer roll; on your own body it also takes medicine and a surgeon's
    toolkit. A weapon can be installed on a mount.
    """
    part = owned(play, item, lambda each: not each.host)
    entry = entry_of(play, part)
    if part.host:
        raise PlayError(f"{part.name} is already installed. Uninstall it first.")
    if not entry.fits and entry.category not in WEAPONS:
        raise PlayError(f"{part.name} is not a part, so it needs no installing.")
    place = choose_host(play, entry, host)
    if any(each.id == place for each in assembly(play, part)):
        raise PlayError(f"{part.name} cannot go on itself or its own parts. Name another host.")
    check_point(play, entry, place)
    if not myself and entry.category in GRAFTS:
        require_city(play, "meditech")
    if myself:
        if entry.category in GRAFTS:
            require_tools(play, "Operating on yourself", "medicine", "Toolkit (Surgeon)")
        check = bench_check(play, "engineering", crafting_difficulty(entry), f"install {part.name}")
        if not skill_roll(play, check, how).success:
            return
    if part.quantity > 1:
        spend(play, part)
        part = play.create(Item, name=part.name)
    announce(play, "now has", play.change(part, host=place, equipped=True))
    take_point(play, entry, place)


@rule()
def uninstall(play: UtopiaPlay, item: Name) -> None:
    """Take a part off its host, to keep or to install elsewhere."""
    part = owned(play, item, lambda each: each.host)
    if not part.host:
        raise PlayError(f"{part.name} is not installed on anything.")
    play.require(part.host != BODY, f"{part.name} is grafted on for good.")
    switch_off(play, part)
    play.change(part, host="")
    play.remark(f"{part.name} uninstalled", "effect")
