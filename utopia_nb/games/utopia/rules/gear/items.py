"""The catalogue of equipment, and what a character carries."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.content.entries import ContentEntry, Data
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.records import Count, Key, Named
from utopia_nb.core.text.quotes import unquoted
from utopia_nb.games.utopia.game import Effects
from utopia_nb.games.utopia.rules.characters.bodies import bodiless
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, Condition, Until
from utopia_nb.games.utopia.rules.rolls.skills import SkillName

WEAPONS = frozenset({"melee weapon", "firearm"})
REMOTE = frozenset({"program", "relay", "drone", "turret", "keepsake"})
"""What works, with its parts, for a Ghost who has no body."""
BODY = "body"
CLOTHING = "clothing"
"""With `BODY`, the hosts that are not items."""
RUNNING = "running-"

Positive = Annotated[int, Field(ge=1, le=1000)]
Tweak = Literal["dice", "range", "uses"]

readied: Hook[[UtopiaPlay], None] = Hook()
"""After the acting character gains, equips, installs or mends something."""


class Use(Data):
    """What happens when an item is switched on, taken or set off."""

    label: str = "Use"
    effects: Effects = ()
    until: Until = "scene"
    shared: bool = False
    """Its effects cover everyone in the scene."""
    handler: str = ""


class ItemEntry(ContentEntry):
    """Something with a price."""

    section = "items"
    noun = "item"

    category: str
    cost: Count
    search_dice: Annotated[int, Field(ge=0, le=99)] | None = None
    """The d6s added to finding or crafting it; a common item needs no search."""
    sold: bool = True
    """Otherwise it can only be made."""
    pack: Positive | None = None
    """How many one purchase brings, of something that is used up."""
    uses: Positive | None = None
    range: Annotated[int, Field(ge=1, le=10**6)] | None = None
    """In meters."""
    effects: Effects = ()
    use: Use | None = None
    group: str = ""
    """Of the items in a group, only the dearest counts on a roll."""
    counts_as: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    """The parts that are built into it, whose effects are among its own."""

    fits: tuple[str, ...] = ()
    """It works only once installed on a host with one of these tags."""
    most: Positive = 1
    """How many of it one host takes."""
    slots: Count | None = None
    """How many modules it takes, if they are limited."""
    mounts: Count = 0
    """How many weapons it can carry."""
    multiplies: Positive = 1
    """What it does to its host's weekly uses."""
    requires: tuple[str, ...] = ()
    """The tags of the items that must be working first; one listed twice is needed twice."""
    specialization: str = ""

    complexity: Positive | None = None
    """Crafting it is a skill challenge."""
    craft_skills: dict[SkillName, Positive] = Field(default_factory=dict)
    craft_knowledge: tuple[str, ...] = ()
    """Its crafter needs one of these."""
    materials: tuple[str, ...] = ()
    """The items that go into it, on top of its price."""
    made_by: str = ""
    """The action that makes it, if it cannot be crafted."""
    repair_cost: Count | None = None
    repair_difficulty: Positive | None = None

    @property
    def tags(self) -> set[str]:
        """Its name, its category and whatever else it counts as."""
        return {self.name, self.category, *self.counts_as, *["powered"] * bool(self.uses)}

    def references(self) -> Iterable[tuple[str, type[ContentEntry], str]]:
        """The items that it names. A tag in lower case is a kind of item, not a name."""
        for field in ("fits", "requires", "materials", "includes"):
            yield from (
                (field, ItemEntry, tag) for tag in getattr(self, field) if not tag.islower()
            )


class Item(Named):
    """Something that a character has. A keepsake has no entry in the catalogue."""

    kind = "item"
    keepsake: bool = False
    equipped: bool = True
    quantity: Count = 1
    host: Key = ""
    """What it is installed on: an item's id, `BODY` or `CLOTHING`."""
    broken: bool = False
    repair_cost: Count | None = None
    """What this damage costs to put right, if not the usual."""
    tweak: Tweak | None = None
    """What Tinker has done to it."""
    harmless: bool = False
    """An explosive that delivers its upgrades without wounding."""
    helps: tuple[SkillName, ...] = ()
    """The skills with which a keepsake is offered for advantage."""


def entry_of(play: UtopiaPlay, item: Item) -> ItemEntry:
    """An item's entry. A keepsake gets a blank one, as does an item that its pack has dropped."""
    if not item.keepsake and (entry := play.content.get(ItemEntry, item.name)):
        return entry
    return _keepsake(unquoted(item.name), item.helps)


def _keepsake(name: str, helps: tuple[str, ...]) -> ItemEntry:
    effects = (Advantage(on=helps, when="it makes the task easier"),) * bool(helps)
    return ItemEntry(name=name, category="keepsake", cost=0, effects=effects)


def gear_version(play: UtopiaPlay, *_: object) -> object:
    """For `cached`: it changes with any item, and when a Ghost enters or leaves a body."""
    return play.state.version(Item.kind), play.content, play.who and bodiless(play)


def unlisted(play: UtopiaPlay) -> list[Item]:
    """The character's items that are no longer in the catalogue, and so do nothing."""
    items = play.mine(Item)
    return [item for item in items if not (item.keepsake or play.content.get(ItemEntry, item.name))]


def host_of(play: UtopiaPlay, item: Item) -> Item | None:
    """The item that this one is installed on."""
    return play.state.find(Item, item.host)


def lineage(play: UtopiaPlay, item: Item) -> list[Item]:
    """An item, its host, that one's host, and so on."""
    chain = [item]
    while (host := host_of(play, chain[-1])) and host not in chain:
        chain.append(host)
    return chain


def carriers(play: UtopiaPlay, item: Item) -> list[Item]:
    """The drones that an item is installed on."""
    return [host for host in lineage(play, item)[1:] if entry_of(play, host).category == "drone"]


@cached(gear_version)
def by_host(play: UtopiaPlay) -> dict[str, list[Item]]:
    """The character's items, under what they are installed on."""
    found: dict[str, list[Item]] = {}
    for item in play.mine(Item):
        found.setdefault(item.host, []).append(item)
    return found


def parts(play: UtopiaPlay, host: Item) -> list[Item]:
    """What is installed directly on an item, working or not."""
    return by_host(play).get(host.id, [])


def assembly(play: UtopiaPlay, host: Item) -> list[Item]:
    """An item and everything on it, however deep."""
    pieces = [host]
    for piece in pieces:
        pieces.extend(part for part in parts(play, piece) if part.id != host.id)
    return pieces


def armed(play: UtopiaPlay, body: Item) -> bool:
    """Whether a drone or a cybernetic body carries a weapon that works."""
    mounted = (item for item in assembly(play, body) if works(play, item))
    return any(entry_of(play, item).category in WEAPONS for item in mounted)


def out_of_reach(play: UtopiaPlay, item: Item) -> bool:
    """Whether it takes a body that the character does not have."""
    return bodiless(play) and all(
        REMOTE.isdisjoint(entry_of(play, each).tags) for each in lineage(play, item)
    )


def works(play: UtopiaPlay, item: Item) -> bool:
    """Whether it is in reach, equipped, whole and, if it needs a host, on one that works."""
    return not out_of_reach(play, item) and all(
        each.equipped and not each.broken and (each.host or not entry_of(play, each).fits)
        for each in lineage(play, item)
    )


@cached(gear_version)
def held(play: UtopiaPlay, tag: str) -> list[Item]:
    """The character's items with this name, category or `counts_as`, working or not."""
    return [item for item in play.mine(Item) if tag in entry_of(play, item).tags]


def working(play: UtopiaPlay, tag: str = "") -> list[Item]:
    """The character's working items, or those of them with a tag."""
    return [item for item in (held(play, tag) if tag else play.mine(Item)) if works(play, item)]


def weekly_uses(play: UtopiaPlay, item: Item) -> int | None:
    """Its uses a week: its own and Tinker's, times Power Storage and synthite."""
    uses = entry_of(play, item).uses
    if uses is None:
        return None
    uses += 2 * (item.tweak == "uses")
    whole = {part.name: part for part in parts(play, item) if not part.broken}
    for part in whole.values():
        uses *= entry_of(play, part).multiplies
    return uses


def reach(play: UtopiaPlay, item: Item) -> int | None:
    """Its range in meters, doubled by Tinker and by sights."""
    meters = entry_of(play, item).range
    sights = any(part.host == item.id for part in working(play, "sights"))
    return meters and meters * (1 + sights) * (1 + (item.tweak == "range"))


def running_id(item: Item) -> str:
    """The id of the condition that an item keeps up while it is in use."""
    return RUNNING + item.id


def switch_off(play: UtopiaPlay, item: Item) -> None:
    """End what a device, or anything on it, is keeping up. A dose already taken runs on."""
    for each in assembly(play, item):
        condition = play.state.find(Condition, running_id(each))
        if condition and not entry_of(play, each).pack:
            play.remove(condition)


def lose(play: UtopiaPlay, item: Item) -> None:
    """Take an item off the sheet, with everything installed on it."""
    switch_off(play, item)
    for each in assembly(play, item):
        play.remove(each)


def spend(play: UtopiaPlay, item: Item, count: int = 1) -> None:
    """Use up a dart, a dose, an explosive. The last one takes the item off the sheet."""
    left = play.state.get(Item, item.id).quantity - count
    if left > 0:
        play.change(item, quantity=left)
    else:
        lose(play, item)


def break_item(play: UtopiaPlay, item: Item, why: str, *, repair_cost: int | None = None) -> None:
    """Put an item, and so everything on it, out of action until it is repaired."""
    switch_off(play, item)
    play.change(item, broken=True, repair_cost=repair_cost)
    play.remark(f"{item.name} is broken ({why})", "effect")
