"""The content that characters and cities are made from."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.content import Data, Entry
from utopia_nb.core.effects import Effects
from utopia_nb.games.utopia.character import SocialClass
from utopia_nb.games.utopia.skills import SkillName


class Pick(Data):
    """A choice that an origin or specialization leaves open."""

    ask: str
    options: Annotated[tuple[str, ...], Field(min_length=1)]
    count: Annotated[int, Field(ge=1, le=10)] = 1
    open: bool = False
    """The player may name anything; the options are suggestions."""


class SkillEntry(Entry):
    """What a skill is for."""

    section = "skills"
    noun = "skill"


class Origin(Entry):
    """Where a character began."""

    section = "origins"
    noun = "origin"

    social_class: SocialClass
    questions: tuple[str, ...] = ()
    knowledge: tuple[str, ...] = ()
    knowledge_picks: tuple[Pick, ...] = ()
    ability: str = ""
    requires_skill: SkillName | None = None
    bars: tuple[str, ...] = ()
    """Specializations that it cannot go with."""


class Specialization(Entry):
    """What a character trained as."""

    section = "specializations"
    noun = "specialization"

    skills: tuple[SkillName, ...] = ()
    skill_picks: tuple[Pick, ...] = ()
    knowledge: tuple[str, ...] = ()
    knowledge_picks: tuple[Pick, ...] = ()
    ability: str = ""


class Ability(Entry):
    """A specialization's special ability, or a non-human skill."""

    section = "abilities"
    noun = "ability"

    uses: int | None = None
    effects: Effects = ()


class Defaults(Data):
    """The kit's answers to what the book leaves open about a pregenerated character."""

    pronouns: str = ""
    traits: tuple[str, ...] = ()
    knowledge: tuple[str, ...] = ()
    skill_picks: tuple[SkillName, ...] = ()
    points: tuple[SkillName, ...] = ()
    gear: str = ""
    preprogrammed: str = ""


class Pregen(Entry):
    """A pregenerated character."""

    section = "pregens"
    noun = "pregenerated character"

    origin: str
    specialization: str
    long_goal: str = ""
    short_goal: str = ""
    defaults: Defaults = Defaults()


class City(Entry):
    """A city, as the answers to the city builder's seven questions."""

    section = "cities"
    noun = "city"

    government: str = ""
    rise: str = ""
    classes: str = ""
    ais: str = ""
    datawaves: str = ""
    artificial_humans: str = ""
    wastes: str = ""


class NewsEvent(Entry):
    """A row of the newsfeed table."""

    section = "news"
    noun = "news event"

    roll: int | None = None
    special_rule: str = ""
    variant: str = ""
