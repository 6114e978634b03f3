"""The content that characters and cities are made from."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from utopia_nb.core.content.entries import ContentEntry, Data
from utopia_nb.core.rules.play import Play
from utopia_nb.games.utopia.game import Effects
from utopia_nb.games.utopia.rules.characters.character import SocialClass
from utopia_nb.games.utopia.rules.rolls.skills import SkillName

References = Iterable[tuple[str, type[ContentEntry], str]]


class Pick(Data):
    """A choice that an origin or specialization leaves open."""

    ask: str
    options: Annotated[tuple[str, ...], Field(min_length=1)]
    count: Annotated[int, Field(ge=1, le=10)] = 1
    open: bool = False
    """The player may name anything; the options are suggestions."""


class SkillEntry(ContentEntry):
    """What a skill is for."""

    section = "skills"
    noun = "skill"


class Origin(ContentEntry):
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

    def references(self) -> References:
        """Its ability, and the specializations that it bars."""
        return [*_grant(self.ability), *(("bars", Specialization, name) for name in self.bars)]


class Specialization(ContentEntry):
    """What a character trained as."""

    section = "specializations"
    noun = "specialization"

    skills: tuple[SkillName, ...] = ()
    skill_picks: tuple[Pick, ...] = ()
    knowledge: tuple[str, ...] = ()
    knowledge_picks: tuple[Pick, ...] = ()
    ability: str = ""

    def references(self) -> References:
        """Its ability."""
        return _grant(self.ability)


class Ability(ContentEntry):
    """A specialization's special ability, or a non-human skill."""

    section = "abilities"
    noun = "ability"

    uses: int | None = None
    equipment: bool = False
    """It is a thing to carry, which a Ghost needs a body for."""
    effects: Effects = ()


def _grant(ability: str) -> References:
    return [("ability", Ability, ability)] if ability else []


class Defaults(Data):
    """The kit's answers to what the book leaves open about a pregenerated character."""

    pronouns: str = ""
    traits: tuple[str, ...] = ()
    knowledge: tuple[str, ...] = ()
    skill_picks: tuple[SkillName, ...] = ()
    points: tuple[SkillName, ...] = ()
    gear: str = ""
    preprogrammed: str = ""


class Pregen(ContentEntry):
    """A pregenerated character."""

    section = "pregens"
    noun = "pregenerated character"

    origin: str
    specialization: str
    long_goal: str = ""
    short_goal: str = ""
    defaults: Defaults = Defaults()

    def references(self) -> References:
        """Its origin and specialization."""
        yield "origin", Origin, self.origin
        yield "specialization", Specialization, self.specialization


class City(ContentEntry):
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


class Lore(ContentEntry):
    """One of the setting's corporations, gangs, ideologies or adventure hooks."""

    section = "lore"
    noun = "lore entry"

    category: Literal["corporation", "gang", "ideology", "hook"]


class Topic(ContentEntry):
    """A sensitive subject that a campaign may leave out."""

    section = "topics"
    noun = "topic"


class NewsEvent(ContentEntry):
    """A row of the newsfeed table."""

    section = "news"
    noun = "news event"

    roll: int | None = None
    special_rule: str = ""
    variant: str = ""


def require_topics(play: Play, entry: ContentEntry) -> None:
    """Refuse an entry that touches a topic which the campaign leaves out."""
    unwanted = [topic for topic in entry.topics if not play.allows([topic])]
    play.require(
        not unwanted, f"{entry.name!r} touches {' and '.join(unwanted)}, which you leave out."
    )
