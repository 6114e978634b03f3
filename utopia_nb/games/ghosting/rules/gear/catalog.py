"""Stat blocks, the traits that they are made of, and the effects that only gear has."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.content.entries import ContentEntry, Data
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.game import Effects
from utopia_nb.games.ghosting.rules.rolls.skills import Rating

Category = Literal["weapon", "armor", "interface", "upgrade", "device", "machine"]
Surgery = Literal["easy", "usual", "invasive"]
Small = Annotated[int, Field(ge=0, le=20)]


class Quality(Effect):
    """Tags that rules look for. A weapon's are also on both sides of its attacks."""

    does: Literal["quality"] = "quality"
    tags: tuple[str, ...]


class Protection(Effect):
    """A bonus to defend against attacks with any of some tags. It counts as armor."""

    does: Literal["protection"] = "protection"
    against: tuple[str, ...]
    amount: Small = 2


class Amount(Effect):
    """A number that rules look up."""

    amount: Small


class Ammo(Amount):
    """More ammo boxes."""

    does: Literal["ammo"] = "ammo"


class Autofire(Amount):
    """The most extra ammo that one attack can mark."""

    does: Literal["autofire"] = "autofire"


class Scarcity(Amount):
    """More opposition to buying it."""

    does: Literal["scarcity"] = "scarcity"


class Slots(Amount):
    """Room for traits of one category, which the owner chooses."""

    does: Literal["slots"] = "slots"
    holds: str


class Activation(Effect):
    """An aspect to switch on, with free invokes once a scene."""

    does: Literal["activation"] = "activation"
    aspect: Name
    invokes: Small = 1


class Trait(ContentEntry):
    """A gear stunt, an aspect that has rules, a skill program or a sense's capability."""

    section = "traits"
    noun = "gear stunt"

    category: Literal["aspect", "weapon", "armor", "device", "program", "sight", "hearing"]
    cost: Rating = 1
    """What it adds in the gear builder."""
    effects: Effects = ()


class Gear(ContentEntry):
    """A stat block."""

    section = "gear"
    noun = "piece of gear"

    category: Category = "device"
    """A machine, such as a robot or a vehicle, keeps its defenses to itself."""
    cost: Annotated[int, Field(ge=0, le=99)] = 0
    for_sale: bool = True
    aspects: tuple[Name, ...] = ()
    skills: dict[Name, Rating] = Field(default_factory=dict)
    """A narrow skill has its subject in brackets: 'Know (navigation)'."""
    stunts: tuple[Name, ...] = ()
    effects: Effects = ()
    attack: Literal["", "Shoot", "Fight"] = ""
    """The skill that it is a weapon for."""
    effect: Line = ""
    """The skill that it rolls for itself once it is set off."""
    ammo: Small = 0
    reach: Small = 3
    scale: Annotated[int, Field(ge=0, le=4)] = 0
    surgery: Surgery = "usual"
    requires: tuple[Name, ...] = ()
    """It needs one of these to be built into."""

    @property
    def implanted(self) -> bool:
        """Whether it takes surgery."""
        return self.category in ("interface", "upgrade")

    @property
    def family(self) -> str:
        """A body has room for one upgrade of a family: one interface, one grade of cybereyes."""
        return "interface" if self.category == "interface" else self.name.rstrip(" 0123456789")

    def references(self) -> Iterable[tuple[str, type[ContentEntry], str]]:
        """Its stunts."""
        return (("stunts", Trait, name) for name in self.stunts)


class Kit(ContentEntry):
    """What NPCs carry, by the name of their template."""

    section = "kits"
    noun = "NPC kit"

    gear: tuple[Name, ...]

    def references(self) -> Iterable[tuple[str, type[ContentEntry], str]]:
        """Its gear."""
        return (("gear", Gear, name) for name in self.gear)


class Fitting(Data):
    """What fills one of an upgrade's slots."""

    trait: Name
    subject: Line = ""
    loading: bool = False
    """It works from the next scene."""

    @property
    def name(self) -> str:
        """'Specialty: explosives'."""
        return f"{self.trait}: {self.subject}" if self.subject else self.trait


class Item(Data):
    """A piece of gear that someone has."""

    name: Name
    design: Gear | None = None
    """Its own stat block, where it is not the catalog's."""
    count: Annotated[int, Field(ge=1, le=99)] = 1
    marked: Annotated[int, Field(ge=0, le=999)] = 0
    """Ammo boxes."""
    stowed: bool = False
    braced: bool = False
    activated: bool = False
    """It has given this scene's free invokes."""
    fittings: tuple[Fitting, ...] = ()
    swapping: tuple[Name, Name] | None = None
    """Two skills that trade ratings when the scene ends."""
