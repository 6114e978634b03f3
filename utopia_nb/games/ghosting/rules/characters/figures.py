"""Everyone who can roll and be hurt: characters, NPCs and nameless extras."""

from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.content.entries import Data
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.records import Count, Key, Line, Name, Named, Text
from utopia_nb.games.ghosting.rules.gear.catalog import Item
from utopia_nb.games.ghosting.rules.rolls.skills import Rating, SkillName

Action = Literal["overcome", "create advantage", "attack", "defend"]
Track = Literal["physical", "mental", "standing"]
Orientation = Literal["On the Edge", "Sponsored", "Revolutionary"]
Scale = Annotated[int, Field(ge=0, le=4)]
Box = Annotated[int, Field(ge=1, le=20)]

REFRESH = 3
FREE_STUNTS = 3


class Figure(Named):
    """Skills, stunts and stress. A subclass with a `kind` can take part in any roll or conflict."""

    skills: dict[Name, Rating] = Field(default_factory=dict)
    stunts: tuple[Name, ...] = ()
    stress: dict[Track, tuple[Box, ...]] = Field(default_factory=dict)
    """The boxes that are marked on each track."""
    boxes: Annotated[int, Field(ge=0, le=20)] | None = None
    """The boxes of each track, where they do not follow from skills."""
    scale: Scale = 0
    """0 for a person, 1 for heavy armor or a vehicle, 2 for a tank."""
    gear: tuple[Item, ...] | None = None
    """Until it is set, an NPC carries the kit of their template."""
    out: bool = False
    """Taken out, for the rest of the scene."""

    def rating(self, skill: str) -> int:
        """Its rank in a skill."""
        return self.skills.get(skill, 0)

    @property
    def own_aspects(self) -> tuple[str, ...]:
        """The aspects that describe it."""
        return ()


class OwnStunt(Data):
    """A stunt that the player wrote: +2 to one action with one skill, in some situation."""

    name: Name
    skill: SkillName
    action: Action = "overcome"
    when: Name


class Character(Figure):
    """A player's character. Consequences are records of their own."""

    kind = "character"
    quoted = ("name", "high_concept", "trouble", "aspects")

    retired: int | None = None
    pronouns: Line = ""
    look: Text = ""
    orientation: Orientation = "On the Edge"
    high_concept: Line = ""
    trouble: Line = ""
    aspects: tuple[Line, ...] = ()
    """The other three."""
    cyberbody: bool = False
    own_stunts: tuple[OwnStunt, ...] = ()
    upgrade_slots: Count = 0
    """Stunt slots that went on upgrades."""
    refresh: Count = REFRESH
    fate_points: Count = REFRESH
    owed_points: Count = 0
    """From hostile invokes, paid when the scene ends."""
    compelled: bool = False
    """They have had a compel this scene."""
    spent: tuple[Key, ...] = ()
    """A source's name for each of its uses this scenario."""
    extreme: bool = False
    """They have taken an extreme consequence since the last major milestone."""
    skill_cap: Rating = 4
    skill_points: Count = 0
    milestone: bool = False
    """They have yet to make their last milestone's one small change."""
    new_concept: bool = False
    """A major milestone lets them rename their high concept."""

    @property
    def own_aspects(self) -> tuple[str, ...]:
        """All five."""
        return tuple(filter(None, (self.high_concept, self.trouble, *self.aspects)))

    @property
    def slots_used(self) -> int:
        """How many stunt slots are filled."""
        return len(self.stunts) + len(self.own_stunts) + self.upgrade_slots


class Npc(Person, Figure):
    """A member of the cast. Their role, style and drive are their aspects."""

    quoted = (*Person.quoted, "style")
    style: Line = ""
    tech: Line = ""

    @property
    def drive(self) -> str:
        """The book's word for what they want."""
        return self.want

    @property
    def own_aspects(self) -> tuple[str, ...]:
        """The role, style, drive and any traits."""
        return tuple(filter(None, (self.role, self.style, self.drive, *self.traits)))


class Extra(Figure):
    """A nameless NPC, a mob of them or a triggered device. It lasts until the scene ends."""

    kind = "extra"
    members: Annotated[int, Field(ge=0, le=20)] = 1
    member: Key = ""
    """The id of the member of the cast that it stands for, if any."""
