"""What a character can attack with, and what an attack with it would do."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.effects import K, Source, gather
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.rules.rule import Arguments, Input
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key
from utopia_nb.games.utopia.rules.abilities.psychic_pool import PsychicDice, open_to
from utopia_nb.games.utopia.rules.conflict.allies import COMBAT_SKILLS
from utopia_nb.games.utopia.rules.conflict.blows import Blow
from utopia_nb.games.utopia.rules.conflict.drones import at_hand, piloted
from utopia_nb.games.utopia.rules.conflict.effects import (
    AttackWith,
    ExtraWound,
    FiresDarts,
    Rampage,
    RapidFire,
    Shift,
)
from utopia_nb.games.utopia.rules.conflict.records import me
from utopia_nb.games.utopia.rules.gear.bonuses import source_of
from utopia_nb.games.utopia.rules.gear.items import (
    Item,
    ItemEntry,
    entry_of,
    gear_version,
    lineage,
    parts,
    working,
    works,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay

UNARMED = "Unarmed"
TELEKINESIS = "Telekinetic Force"
SKILLS_BY_TAG = {
    "firearm": ("ranged weapons",),
    "melee weapon": ("melee weapons",),
    "blades": ("melee weapons", "unarmed combat"),
    "explosive": ("",),
}


@dataclass(frozen=True)
class Arm:
    """One way to attack."""

    name: str
    skills: tuple[str, ...]
    """Empty text stands for no skill at all."""
    item: Item | None = None
    fittings: list[Source] = field(default_factory=list)
    """The item and its upgrades."""

    @property
    def id(self) -> str:
        """What a form calls it."""
        return self.item.id if self.item else self.name

    def has(self, kind: type[K], tags: Iterable[str] = ()) -> list[K]:
        """Its effects of a kind."""
        return [each.effect for each in gather(self.fittings, kind, set(tags))]

    @property
    def darts_only(self) -> bool:
        """Whether it fires nothing but darts."""
        return any(effect.only for effect in self.has(FiresDarts))

    def blow(self, tags: Iterable[str], *, rapid: bool = False) -> Blow:
        """What a hit does, on a roll with these tags."""
        tags = set(tags)
        if "darts" in tags:
            return Blow(fixed="light")
        return Blow(
            shift=sum(effect.by for effect in self.has(Shift, tags)),
            count=1 + rapid * max(1, len(self.has(RapidFire))),
            extra=tuple(effect.severity for effect in self.has(ExtraWound, tags)),
            rampage=bool(self.has(Rampage, tags)),
        )


def arm_of(play: UtopiaPlay, item: Item) -> Arm:
    """An item as a way to attack. It has no skills if it is not one."""
    built_in = entry_of(play, item).includes
    fitted = [item, *(p for p in parts(play, item) if works(play, p) and p.name not in built_in)]
    fittings = [source_of(play, each) for each in fitted]
    usual = (
        s for tag, each in SKILLS_BY_TAG.items() if tag in entry_of(play, item).tags for s in each
    )
    own = (s for each in gather(fittings[:1], AttackWith, ()) for s in each.effect.skills)
    return Arm(item.name, (*usual, *own), item, fittings)


def _wieldable(play: UtopiaPlay, item: Item) -> bool:
    entry = entry_of(play, item)
    if entry.tags.isdisjoint(SKILLS_BY_TAG) and not any(
        isinstance(e, AttackWith) for e in entry.effects
    ):
        return False
    on_turret = any("turret" in entry_of(play, host).tags for host in lineage(play, item))
    return not on_turret and at_hand(play, item)


def _arms_version(play: UtopiaPlay) -> object:
    return gear_version(play), piloted(play), play.character.skills, open_to(play, "telekinesis")


@cached(_arms_version)
def arms(play: UtopiaPlay) -> list[Arm]:
    """Every way that the character can attack. The first is their best that spends nothing."""
    levels, telekinetic = play.character.skills, open_to(play, "telekinesis")
    found = [arm_of(play, item) for item in working(play) if _wieldable(play, item)]
    found.append(Arm(UNARMED, ("unarmed combat",)))
    if telekinetic and not piloted(play):
        found.append(Arm(TELEKINESIS, ("",)))

    def merit(arm: Arm) -> tuple[bool, int, int]:
        spends = arm.skills == ("",) or arm.darts_only
        cost = entry_of(play, arm.item).cost if arm.item else 0
        return spends, -max(levels[skill] for skill in arm.skills), -cost

    return sorted(found, key=merit)


def _arm_options(play: UtopiaPlay) -> list[Option]:
    """Each weapon with its upgrades, and only one of those that are just alike."""
    unlike: dict[object, Option] = {}
    for arm in arms(play):
        label = " + ".join(each.name for each in arm.fittings) or arm.name
        build = arm.item and (arm.item.tweak, arm.item.harmless)
        unlike.setdefault((label, build), Option(name=arm.id, label=label))
    return list(unlike.values())


def last_weapon(play: UtopiaPlay) -> str:
    """What the character last attacked with, if they still can; or else their best."""
    held, wanted = arms(play), me(play).weapon
    last = next((arm for arm in held if arm.id == wanted), held[0])
    return held[0].id if last.darts_only and not working(play, "dart") else last.id


def _dart_options(play: UtopiaPlay) -> list[Option]:
    return [Option(name=d.name, label=f"{d.name} ({d.quantity})") for d in working(play, "dart")]


def _skill_options(play: UtopiaPlay) -> list[str]:
    return list(dict.fromkeys(s for arm in arms(play) if arm.skills[1:] for s in arm.skills))


class Wield(Arguments):
    """How an attack is made."""

    weapon: Annotated[Key, Input("With", _arm_options, initial=last_weapon)] = ""
    """An item, "unarmed" or "telekinetic force"; by default, the best that spends nothing."""
    skill: Annotated[Key, Input("Skill", _skill_options)] = ""
    darts: Annotated[Key, Input("Darts", _dart_options)] = ""
    rapid_fire: Annotated[bool, Input("Rapid fire: more wounds, at disadvantage")] = False
    psychic_dice: PsychicDice = 1
    in_the_blast: Annotated[bool, Input("I am in the blast too")] = False
    distance: Annotated[
        Annotated[int, Field(ge=0, le=10**7)] | None, Input("Distance in meters", more=True)
    ] = None


def pick_arm(play: UtopiaPlay, weapon: str, skill: str = "") -> Arm:
    """The way to attack that the player means by a weapon, a skill, or neither."""
    held = arms(play)
    if not weapon:
        if fitting := [arm for arm in held if not skill or skill in arm.skills]:
            return fitting[0]
        if skill not in COMBAT_SKILLS:
            raise PlayError(f"An attack rolls {', '.join(COMBAT_SKILLS)}. Try other_move instead.")
        play.require(False, f"{play.character.name} has no weapon to roll {skill} with.")
        return Arm(UNARMED, (skill,))
    entry = play.content.get(ItemEntry, weapon)
    wanted = fold(entry.name if entry else weapon)
    named = (arm for arm in held if fold(arm.name) == wanted)
    if arm := next(chain((arm for arm in held if arm.id == weapon), named), None):
        return arm
    raise unknown(weapon, (arm.name for arm in held), "weapon at hand")
