"""Making a character, checked against the rules."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator

from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, plural, spelling
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Arguments, Names
from utopia_nb.core.state.records import Line, Name, Text
from utopia_nb.games.ghosting.rules.characters.figures import (
    FREE_STUNTS,
    REFRESH,
    Character,
    Orientation,
    OwnStunt,
)
from utopia_nb.games.ghosting.rules.characters.stunts import Stunt
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.skills import (
    BODY_SKILLS,
    FLESH_CAP,
    PYRAMID,
    Rating,
    SkillName,
    rated,
    rung,
)
from utopia_nb.games.ghosting.rules.scenes.options import Options

OTHER_ASPECTS = 3
RANKS = tuple(rank for rank, count in PYRAMID.items() for _ in range(count))


def _ranked(skills: Any) -> Any:
    """A list of skills fills the pyramid from the top."""
    if not isinstance(skills, list):
        return skills
    named = [fold(str(skill)) for skill in skills if skill]
    if len(skills) > len(RANKS) or len(set(named)) != len(named):
        raise ValueError(f"list at most {len(RANKS)} skills, each once")
    return {str(skill): rank for skill, rank in zip(skills, RANKS, strict=False) if skill}


def _rows(stunts: Any) -> Any:
    """A form gives its own stunts as columns, with the unused rows blank."""
    if not isinstance(stunts, dict) or not all(isinstance(c, list) for c in stunts.values()):
        return stunts
    rows = (dict(zip(stunts, row, strict=True)) for row in zip(*stunts.values(), strict=True))
    return [row for row in rows if row.get("name") or row.get("when")]


class Build(Arguments):
    """The choices that make a character."""

    role: Line = ""
    """A ready-made character to start from."""
    pronouns: Line = ""
    look: Text = ""
    orientation: Orientation = "On the Edge"
    high_concept: Line = ""
    trouble: Line = ""
    aspects: Names = ()
    cyberbody: bool = False
    skills: Annotated[dict[SkillName, Rating] | None, BeforeValidator(_ranked)] = None
    stunts: Names = ()
    own_stunts: Annotated[tuple[OwnStunt, ...], BeforeValidator(_rows)] = ()
    gear: Names = ()
    """Gear and upgrades."""


class Pregen(ContentEntry):
    """A ready-made character for a role."""

    section = "pregens"
    noun = "ready-made character"

    build: Build


@dataclass
class Outfit:
    """A new character's gear, and what there is to pay for it with."""

    names: tuple[str, ...]
    budget: int
    extra_slots: int
    """Slots that only buy upgrades."""
    slots: int = 0
    """Set by whoever outfits: the stunt slots that went on upgrades."""


outfitting: Hook[[GhostingPlay, Outfit], None] = Hook()
"""Once the character exists and is acting, before refresh is worked out."""


def check_body(play: GhostingPlay, skills: dict[str, int], *, cyberbody: bool) -> None:
    """Flesh is limited in Physique and Move."""
    for skill in BODY_SKILLS:
        play.require(
            cyberbody or skills.get(skill, 0) <= FLESH_CAP,
            f"{skill} stops at {rung(FLESH_CAP)} without a cyberbody.",
        )


def _check_pyramid(play: GhostingPlay, skills: dict[str, int]) -> None:
    held = Counter(skills.values())
    faults = [
        f"{held[rank]} at {rung(rank)}, not {PYRAMID.get(rank, 0)}"
        for rank in sorted({*held, *PYRAMID}, reverse=True)
        if held[rank] != PYRAMID.get(rank, 0)
    ]
    play.require(not faults, f"The skill pyramid has {'; '.join(faults)}.")


def build_character(play: GhostingPlay, name: str, build: Build) -> Character:
    """Make a character and have them act from here on. Without skills, it is a ready-made one."""
    if build.role or build.skills is None:
        pregen = play.content.find(Pregen, build.role or name)
        changed = {key: value for key, value in build if value != Build.model_fields[key].default}
        name, build = name if build.role else pregen.name, pregen.build.model_copy(update=changed)
    if spelling(name) in (spelling(other.name) for other in play.state.all(Character)):
        raise PlayError(f"{name!r} is already in this crew. Choose another name.")
    skills = rated(build.skills or {})
    aspects = [aspect.strip() for aspect in build.aspects if aspect.strip()]
    written = [fold(each) for each in (build.high_concept, build.trouble, *aspects) if each]
    play.require(build.high_concept and build.trouble, "Write a high concept and a trouble.")
    play.require(len(aspects) == OTHER_ASPECTS, f"Write 3 more aspects, not {len(aspects)}.")
    play.require(len(set(written)) == len(written), "Two of the aspects are the same.")
    _check_pyramid(play, skills)
    check_body(play, skills, cyberbody=build.cyberbody)
    stunts = dict.fromkeys(play.content.find(Stunt, each).name for each in build.stunts if each)
    fields: dict[str, Any] = {**dict(build), "skills": skills, "aspects": aspects, "gear": ()}
    character = play.create(Character, **{**fields, "stunts": list(stunts)}, who=None, name=name)
    play.who, options = character.id, play.settings(Options)
    budget = options.gear_budget * max(0, character.rating("Resources"))
    outfit = Outfit(tuple(filter(None, build.gear)), budget, options.extra_slots)
    outfitting(play, outfit)
    slots = character.slots_used + outfit.slots
    refresh = REFRESH - max(0, slots - FREE_STUNTS)
    most = FREE_STUNTS + REFRESH - 1
    play.require(refresh >= 1, f"That fills {plural(slots, 'stunt slot')}; the most is {most}.")
    refresh = max(0, refresh)
    play.remark(f"Enter {name}: {build.high_concept or 'a stranger'}.")
    return play.update(upgrade_slots=outfit.slots, refresh=refresh, fate_points=refresh)


@rule(title="Create the character", timing="any", tags=["shared"])
def create_character(play: GhostingPlay, name: Name, *, build: Build) -> None:
    """Make a character, or name a role: Face, Fixer, Ghost, Hacker, Samurai or Tech.

    `skills` lists ten, best first, or maps names to ranks: one 4, two 3s, three 2s and four 1s.
    `role` starts from a ready-made character under a name of your own.
    Each stunt past the third costs 1 refresh.
    """
    play.foresee(build_character(play, name, build))
