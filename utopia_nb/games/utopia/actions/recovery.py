"""Recover."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.character import SEVERITIES
from utopia_nb.games.utopia.checks import Check, How, rolled_difficulty
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.money import pay
from utopia_nb.games.utopia.rolls import skill_roll
from utopia_nb.games.utopia.wounds import heal, pick_wound, treatable

MEDI_FEE = 3


@rule("Upkeep", tags=["healing"])
def recover(
    play: UtopiaPlay,
    *,
    medi: Annotated[bool, Input("Pay a medi 3 to heal any two")] = False,
    how: How,
) -> None:
    """Treat one light or medium wound yourself, or pay a medi to heal your two worst.

    A cybernetic body is repaired instead: with an engineering roll, or by paying an engineer.
    """
    character, wounds = play.character, treatable(play)
    if not wounds:
        raise PlayError(f"{character.name} has no wound that this could heal.")
    if medi:
        pay(play, MEDI_FEE, "An engineer" if character.cybernetic else "A medi")
        for wound in wounds[:2]:
            heal(play, wound)
    elif character.cybernetic:
        wound = pick_wound(play, wounds)
        against = rolled_difficulty(wound.rank, f"{wound.severity} wound")
        check = Check("Recover", "engineering", against, f"repair {wound.severity} damage")
        if skill_roll(play, check, how).success:
            heal(play, wound)
    else:
        reach = SEVERITIES if "Combat Medic" in character.abilities else SEVERITIES[:2]
        within = treatable(play, reach)
        play.require(within, "Severe and debilitating wounds need a medi.")
        heal(play, pick_wound(play, within or wounds))
        if play.count("self-treated") == 2:
            play.remark("A second self-treatment this week: the book sets no limit", "effect")
