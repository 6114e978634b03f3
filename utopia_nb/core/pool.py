"""A pool of dice and modifiers, each labelled with where it comes from."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from utopia_nb.core.distribution import Distribution, total_of
from utopia_nb.core.errors import PlayError
from utopia_nb.core.notation import die_name

LARGEST_POOL = 200


class Die(NamedTuple):
    """One die and its source."""

    sides: int
    source: str


class Bonus(NamedTuple):
    """A flat modifier and its source."""

    amount: int
    source: str


@dataclass
class Pool:
    """What is rolled. The roll, its odds and the tray all read the same pool."""

    dice: list[Die] = field(default_factory=list)
    bonuses: list[Bonus] = field(default_factory=list)

    def add(self, count: int, sides: int, source: str) -> "Pool":
        """Add dice, keeping larger dice first. A count below 1 adds none."""
        if len(self.dice) + count > LARGEST_POOL:
            raise PlayError(f"That is too many dice: a pool holds at most {LARGEST_POOL}.")
        self.dice += [Die(sides, source)] * count
        self.dice.sort(key=lambda die: -die.sides)
        return self

    def plus(self, amount: int, source: str) -> "Pool":
        """Add a flat modifier."""
        if amount:
            self.bonuses.append(Bonus(amount, source))
        return self

    def copy(self) -> "Pool":
        """A pool that can be added to without changing this one."""
        return Pool(list(self.dice), list(self.bonuses))

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of each die, in rolling order."""
        return tuple(die.sides for die in self.dice)

    @property
    def modifier(self) -> int:
        """The sum of the flat modifiers."""
        return sum(bonus.amount for bonus in self.bonuses)

    def distribution(self) -> Distribution:
        """The exact distribution of the total."""
        return total_of(self.sides).shifted(self.modifier)

    def __str__(self) -> str:
        terms = [f"{count}{die_name(sides)}" for sides, count in Counter(self.sides).items()]
        if self.modifier or not terms:
            terms.append(str(self.modifier))
        return " + ".join(terms).replace("+ -", "- ")


def percent(chance: float) -> str:
    """A chance as players read it; only a certainty shows as 0% or 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")
