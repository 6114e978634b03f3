"""A pool of dice and modifiers, each labelled with where it comes from."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from utopia_nb.core.dice.distribution import Distribution, mixture
from utopia_nb.core.dice.faces import die_name
from utopia_nb.core.dice.rerolls import Faces, Rerolls, total_after
from utopia_nb.core.errors import PlayError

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
    unreliable: dict[str, float] = field(default_factory=dict)
    """Sources whose dice may give nothing, and the chance that they count."""
    halved: bool = False
    """The total is halved, rounding up."""
    rerolls: Rerolls = field(default_factory=Rerolls)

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
        return Pool(
            list(self.dice), list(self.bonuses), dict(self.unreliable), self.halved, self.rerolls
        )

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides of each die, in rolling order."""
        return tuple(die.sides for die in self.dice)

    @property
    def modifier(self) -> int:
        """The sum of the flat modifiers."""
        return sum(bonus.amount for bonus in self.bonuses)

    def total(self, faces: Iterable[int]) -> int:
        """What these faces come to."""
        total = sum(faces) + self.modifier
        return (total + 1) // 2 if self.halved else total

    def distribution(self, without: Faces = frozenset()) -> Distribution:
        """The exact distribution of the total, leaving out throws with a face in `without`."""
        throws = {tuple(d.sides for d in self.dice if d.source not in self.unreliable): 1.0}
        for source, works in self.unreliable.items():
            more = [die.sides for die in self.dice if die.source == source]
            before, throws = throws, defaultdict(float)
            for sides, chance in before.items():
                throws[sides] += chance * (1 - works)
                throws[tuple(sorted([*sides, *more]))] += chance * works
        ways = [(c, total_after(sides, self.rerolls, without)) for sides, c in throws.items()]
        total = (mixture(ways) if self.unreliable else ways[0][1]).shifted(self.modifier)
        return total.halved() if self.halved else total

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
