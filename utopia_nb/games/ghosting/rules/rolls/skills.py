"""The twenty skills and the ladder."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from utopia_nb.core.names import fold, match, signed
from utopia_nb.core.state.records import Key

SKILLS = (
    *("Bio", "Contact", "Deceive", "Fight", "Friend", "Hack", "Investigate", "Know", "Move"),
    *("Notice", "Physique", "Pilot", "Read", "Resources", "Shoot", "Sneak", "Steal", "Tech"),
    *("Troll", "Will"),
)
LADDER = (
    *("Terrible", "Poor", "Mediocre", "Average", "Fair", "Good", "Great", "Superb"),
    *("Fantastic", "Epic", "Legendary"),
)
PYRAMID = {4: 1, 3: 2, 2: 3, 1: 4}
BODY_SKILLS = ("Physique", "Move")
FLESH_CAP = 3

# Fate Core's names for them, and others that the book uses.
_ALIASES = {
    "athletics": "Move",
    "burglary": "Steal",
    "contacts": "Contact",
    "crafts": "Tech",
    "crime": "Steal",
    "drive": "Pilot",
    "empathy": "Read",
    "lore": "Know",
    "provoke": "Troll",
    "rapport": "Friend",
    "stealth": "Sneak",
}


def skill_named(name: str, special: Iterable[str] = ()) -> str:
    """The skill that a player means, among the twenty and any `special` ones of a device."""
    return _ALIASES.get(fold(name)) or match(name, (*SKILLS, *special), "skill")


def rung(rating: int) -> str:
    """A rating on the ladder: 'Fair (+2)'."""
    word = LADDER[rating + 2] if -2 <= rating <= 8 else "Off the ladder"
    return f"{word} ({signed(rating)})"


def rated(skills: Mapping[str, int]) -> dict[str, int]:
    """Skills as a sheet holds them: without those at 0."""
    return {skill: rank for skill, rank in skills.items() if rank}


def column_faults(skills: Mapping[str, int]) -> list[str]:
    """Each rank that holds more skills than the one below it."""
    held = Counter(skills.values())
    return [
        f"That leaves {held[rank]} at {rung(rank)} resting on {held[rank - 1]} at {rung(rank - 1)}."
        for rank in sorted(held, reverse=True)
        if rank > 1 and held[rank] > held[rank - 1]
    ]


SkillName = Annotated[Key, AfterValidator(skill_named)]
Rating = Annotated[int, Field(ge=-20, le=20)]
