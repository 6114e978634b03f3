"""The sixteen skills."""

from typing import Annotated

from pydantic import AfterValidator

from utopia_nb.core.names import fold, match
from utopia_nb.core.state.records import Key

SKILLS = (
    "athletics",
    "bartering",
    "deception",
    "dodge",
    "engineering",
    "hacking",
    "investigation",
    "medicine",
    "melee weapons",
    "persuasion",
    "ranged weapons",
    "science",
    "sneak",
    "software programming",
    "tough",
    "unarmed combat",
)
SOCIAL = frozenset({"bartering", "deception", "persuasion"})
HIGHEST_LEVEL = 3

# Other names that the book uses for them.
_ALIASES = {
    "stealth": "sneak",
    "brawling": "unarmed combat",
    "meleecombat": "melee weapons",
    "rangedcombat": "ranged weapons",
}


def skill_named(name: str) -> str:
    """The skill that a player means."""
    return _ALIASES.get(fold(name)) or match(name, SKILLS, "skill")


SkillName = Annotated[Key, AfterValidator(skill_named)]
