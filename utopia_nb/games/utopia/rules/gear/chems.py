"""Chems: their side effects, and the regeneration serum."""

from utopia_nb.core.content.effects import Source
from utopia_nb.games.utopia.rules.characters.wounds import (
    heal,
    pick_wound,
    treatable,
    wound_by,
)
from utopia_nb.games.utopia.rules.gear.items import ItemEntry
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import HANDLERS
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll

CHEMS_TAKEN = "chems taken"
SAFE_DOSES = 2
REGENERATE = "regenerate"
SERUM_HEALS = 2
DUD_ON = (0, 3, 6)
"""The highest d10 that fails, for the week's first, second and later serums."""


def is_dose(entry: ItemEntry) -> bool:
    """Whether using it puts it in the body, which a thrown flask does not."""
    return entry.category == "chem" and entry.use is not None and entry.use.label == "Take"


def past_safe_doses(play: UtopiaPlay) -> bool:
    """Whether one more dose this week would call for a roll."""
    return play.character.tally[CHEMS_TAKEN] >= SAFE_DOSES


def side_effects(play: UtopiaPlay, name: str) -> None:
    """Count a dose. From the week's third, roll tough against a d6 for each earlier one."""
    risky, earlier = past_safe_doses(play), play.count(CHEMS_TAKEN) - 1
    if not risky:
        return
    against = rolled_difficulty(earlier, "chems this week")
    roll = skill_roll(play, Check("Side Effects", "tough", against, planned=False, crits=[]))
    wound_by(play, -roll.margin, f"side effects of {name}")


def _regenerate(play: UtopiaPlay, _: Source) -> None:
    play.require(treatable(play), f"{play.character.name} has no wound that a serum could heal.")
    dud_on = DUD_ON[min(play.count("serums taken"), len(DUD_ON)) - 1]
    if dud_on and (face := play.sum("serum", 1, 10)) <= dud_on:
        play.remark(
            f"The serum does nothing (d10 shows {face}, and it needs over {dud_on})", "effect"
        )
        return
    for left in range(SERUM_HEALS, 0, -1):
        if wounds := treatable(play):
            heal(play, pick_wound(play, wounds) if len(wounds) > left else wounds[0])


HANDLERS[REGENERATE] = _regenerate
