"""What is on the character sheet."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from utopia_nb.core.state.records import Count, Key, Line, Named, Text

Lifestyle = Literal["murkblood", "lowborn", "riser", "highborn"]
SocialClass = Literal["murkblood", "lowborn", "riser", "highborn", "non-human"]
Severity = Literal["light", "medium", "severe", "debilitating"]
Track = Literal["body", "ego"]
Discipline = Literal["telepathy", "telekinesis"]

LIFESTYLES: tuple[Lifestyle, ...] = get_args(Lifestyle)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
S = TypeVar("S", bound=str)

MOST_DANGER = 100

Danger = Annotated[int, Field(ge=0, le=MOST_DANGER)]


def _possible(levels: Counter[str]) -> Counter[str]:
    if not all(0 <= level <= 100 for level in levels.values()):
        raise ValueError("a level is from 0 to 100")
    return levels


class Wound(BaseModel):
    """One mark on the body track or the ego track."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    severity: Severity
    track: Track = "body"
    radiation: bool = False

    @property
    def rank(self) -> int:
        """1 for light, up to 4 for debilitating."""
        return SEVERITIES.index(self.severity) + 1


class Character(Named):
    """A player's character. Goals, gear and conditions are records of their own."""

    kind = "character"
    quoted = ("name",)

    pronouns: Line = ""
    look: Text = ""
    traits: tuple[Line, ...] = ()
    origin: Line = ""
    social_class: SocialClass = "lowborn"
    specializations: tuple[Line, ...] = ()
    abilities: tuple[Line, ...] = ()
    preprogrammed: Key = ""
    disciplines: tuple[Discipline, ...] = ()
    psychic_pool: Count = 4
    """The size of an Unbound character's pool."""
    skills: Annotated[Counter[Key], AfterValidator(_possible)] = Field(default_factory=Counter)
    """Levels by skill; an untrained skill reads as 0."""
    knowledge: tuple[Line, ...] = ()
    skill_points: Count = 0
    resources: Count = 0
    bravado: Count = 0
    danger: Danger = 0
    extra_danger: Danger = 0
    """From the news, for this week only."""
    wounds: tuple[Wound, ...] = ()
    dead: bool = False
    retired: int | None = None
    """The week in which they left the campaign."""
    scene: Key = ""
    """Characters with the same mark here are acting together."""
    lifestyle: Lifestyle = "lowborn"
    preferred_lifestyle: Lifestyle = "lowborn"
    """What they go back to when they can afford it."""
    starving: bool = False
    contacts: Count = 0
    """Contacts from their origin that they have yet to name."""
    tally: Counter[Key] = Field(default_factory=Counter)
    """What they have used or done this week."""
    dealings: dict[Key, int] = Field(default_factory=dict)
    """Who they dealt with this week, and the reputation change due when it closes."""

    @property
    def cybernetic(self) -> bool:
        """Whether their body is a machine, which does not eat and must be repaired."""
        return "Cybernetic Body" in self.abilities or "Jump" in self.abilities

    @property
    def below_origin(self) -> bool:
        """Whether they live beneath the class they were born to."""
        born = self.social_class
        return born != "non-human" and LIFESTYLES.index(self.lifestyle) < LIFESTYLES.index(born)

    def best_at(self, skills: Iterable[S]) -> S:
        """The highest of these skills; of equals, the first."""
        return max(skills, key=self.skills.__getitem__)

    def debilitated(self, track: Track) -> bool:
        """Unconscious, on the body track; shaken, on the ego track."""
        return any(w.track == track and w.severity == "debilitating" for w in self.wounds)
