"""What weapons, armor and abilities do in a fight, as data.

An effect of a weapon counts for attacks made with the item that has it, or that it is installed on.
"""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.effects import Effect
from utopia_nb.games.utopia.rules.characters.character import Severity
from utopia_nb.games.utopia.rules.conflict.records import Affliction
from utopia_nb.games.utopia.rules.rolls.checks import Few
from utopia_nb.games.utopia.rules.rolls.skills import SkillName
from utopia_nb.games.utopia.rules.rolls.solvable import solvable, solvable_unless_wielded


class Protection(Effect):
    """Defensive dice of either kind. Of a group, such as suits of armor, only one is worn."""

    d6: Few


@solvable
class Armor(Protection):
    """Defensive dice at the start of combat."""

    does: str = "defensive dice"


@solvable
class PoweredArmor(Protection):
    """Defensive dice that are rolled against every wound, and never run out."""

    does: str = "powered armor"


@solvable
class AttackWith(Effect):
    """The item is something to attack with, using one of these skills."""

    does: str = "attack with"
    skills: Annotated[tuple[SkillName, ...], Field(min_length=1)]


@solvable_unless_wielded
class Blast(Effect):
    """An explosive's dice, which are rolled in place of a skill's and against every foe."""

    does: str = "blast"
    d6: Few


@solvable
class Shift(Effect):
    """Makes a weapon's wounds worse, or milder, by some levels."""

    does: str = "severity"
    by: Annotated[int, Field(ge=-3, le=3)]
    lethal: bool = True


@solvable
class RapidFire(Effect):
    """One more wound on a hit, for an attack made at disadvantage."""

    does: str = "rapid fire"


@solvable
class Rampage(Effect):
    """A severe or worse wound brings a light one, on any foe."""

    does: str = "rampage"


@solvable
class ExtraWound(Effect):
    """A further wound for anyone the attack wounds."""

    does: str = "extra wound"
    severity: Severity


@solvable
class Spread(Effect):
    """One roll wounds several foes."""

    does: str = "spread"
    targets: Annotated[int, Field(ge=1, le=99)]


@solvable
class FiresDarts(Effect):
    """The weapon can fire darts, or can fire nothing else."""

    does: str = "fires darts"
    only: bool = False


@solvable
class Reroll(Effect):
    """Rerolls every die up to a face, or offers to reroll a number of the worst."""

    does: str = "reroll"
    up_to: Few = 0
    dice: Few = 0


@solvable_unless_wielded
class Afflict(Effect):
    """What a dart or an explosive does besides wounding. `unless` names foes that it spares."""

    does: str = "afflict"
    name: str
    margin: int = 1
    """The least margin that it takes; with `always`, a miss will do."""
    always: bool = False
    wound: Severity | None = None
    """The least wound that it takes."""
    out: bool = False
    """It puts the foe out of the fight."""
    state: Affliction = ""
    rounds: Few = 0
    """How long it lasts, if not for the whole fight."""
    weakens: Few = 0
    """The d6s that it takes off their difficulty."""
    lingers: bool = False
    """One of the cast is weakened again in each of their fights that week."""


@solvable_unless_wielded
class TimeStop(Effect):
    """Takes every foe out of the fight, with no roll and no wound."""

    does: str = "time stop"


@solvable
class Subdue(Effect):
    """Offers a knockout in place of a medium or worse wound."""

    does: str = "subdue"
    label: str


@solvable
class Impair(Effect):
    """Offers to lower a foe's difficulty in place of a wound."""

    does: str = "impair"
    amount: Few


@solvable
class Biohack(Effect):
    """Allows the Biohack move, which lowers a difficulty by an amount for each wound band."""

    does: str = "biohack"
    amounts: tuple[Few, Few, Few, Few]


@solvable
class Turret(Effect):
    """Attacks by itself as each round opens. A `mounted` one uses its owner's skill."""

    does: str = "turret"
    mounted: bool = False
