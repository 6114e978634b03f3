"""Which parts fit which hosts, and where a new item goes."""

from collections import Counter

from utopia_nb.games.utopia.rules.gear.items import (
    BODY,
    CLOTHING,
    WEAPONS,
    Item,
    ItemEntry,
    assembly,
    by_host,
    entry_of,
    held,
    lineage,
    working,
    works,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay


def unmet(play: UtopiaPlay, entry: ItemEntry) -> str:
    """Why the character cannot have something installed yet, if they cannot."""
    if entry.specialization and entry.specialization not in play.character.specializations:
        return f"{entry.name} needs the {entry.specialization} specialization."
    for tag, count in Counter(entry.requires).items():
        if len(working(play, tag)) < count:
            return f"{entry.name} needs {f'{count} × ' * (count > 1)}{tag} first."
    return ""


def host_name(play: UtopiaPlay, host: str) -> str:
    """What to call a host."""
    return item.name if (item := play.state.find(Item, host)) else f"your {host}"


def _host_tags(play: UtopiaPlay, host: str) -> set[str]:
    item = play.state.find(Item, host)
    if item is None:
        return {host}
    entry = entry_of(play, item)
    solid = not entry.pack and entry.category not in ("program", "explosive")
    hardware = solid and (not entry.fits or item.host == BODY)
    return entry.tags | ({"hardware"} if hardware else set())


def misfit(play: UtopiaPlay, entry: ItemEntry, host: str) -> str:
    """Why something cannot go on a host, if it cannot."""
    name, item = host_name(play, host), play.state.find(Item, host)
    siblings = [entry_of(play, each) for each in by_host(play).get(host, ())]
    chain = lineage(play, item) if item else []
    if entry.category in WEAPONS:
        mounted = sum(each.category in WEAPONS for each in siblings)
        if not item or mounted >= entry_of(play, item).mounts:
            return f"There is no free weapon mount on {name}."
        heavy = any("heavy mount" in entry_of(play, each).tags for each in chain)
        return f"{entry.name} is too heavy for {name}." * ("heavy" in entry.tags and not heavy)
    if _host_tags(play, host).isdisjoint(entry.fits):
        fits = f"it goes on: {', '.join(entry.fits)}" if entry.fits else "it is not a part"
        return f"{entry.name} does not fit {name}; {fits}."
    if item and entry.name in entry_of(play, item).includes:
        return f"{name} already has its own {entry.name}."
    if sum(each.name == entry.name for each in siblings) >= entry.most:
        return f"There is no room for another {entry.name} on {name}."
    for each in chain if entry.category == "module" else ():
        slots = entry_of(play, each).slots
        if slots is not None and slots_used(play, each) >= slots:
            return f"All {slots} module slots of {each.name} are full."
    return ""


def slots_used(play: UtopiaPlay, host: Item) -> int:
    """How many modules an item carries."""
    return sum(entry_of(play, each).category == "module" for each in assembly(play, host))


def hosts_for(play: UtopiaPlay, entry: ItemEntry) -> list[str]:
    """Every host that something fits now, those that work first."""
    items = sorted(play.mine(Item), key=lambda item: not works(play, item))
    hosts = [BODY, CLOTHING, *(item.id for item in items)]
    return [host for host in hosts if not misfit(play, entry, host)]


def give(play: UtopiaPlay, name: str, *, host: str | None = None, packs: int = 1) -> Item:
    """Put an item on the sheet. A part goes on `host`, by default the first that it fits."""
    entry = play.content.find(ItemEntry, name)
    if entry.pack:
        # One unit can be installed; the rest join the stack.
        quantity = entry.pack * packs - bool(host)
        stack = next((item for item in held(play, entry.name) if not item.host), None)
        if stack:
            stack = play.change(stack, quantity=stack.quantity + quantity)
        elif quantity:
            stack = play.create(Item, name=entry.name, quantity=quantity)
        if stack and not host:
            return stack
    if host is None:
        host = (
            next(iter(hosts_for(play, entry)), "") if entry.fits and not unmet(play, entry) else ""
        )
    return play.create(Item, name=entry.name, host=host)
