"""How an effect or a hook's function says that a duel's exact odds still hold with it in play.

A fight with anything that does not say so is simulated, which is slower but never wrong.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, ParamSpec, TypeVar

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.games.utopia.rules.play import UtopiaPlay

if TYPE_CHECKING:
    from utopia_nb.games.utopia.rules.rolls.checks import Stakes

P = ParamSpec("P")
R = TypeVar("R")


class DuelRound(NamedTuple):
    """A round of one character against one foe, before its dice."""

    play: UtopiaPlay
    stakes: "Stakes"
    wielded: list[Effect]
    """The effects of the weapon in hand, and of its upgrades."""
    wounds: list[set[str]]
    """The tags of each wound that the foe could deal."""


_UNLESS: dict[object, Callable[[DuelRound], object]] = {}


def solvable_unless(matters: Callable[[DuelRound], object]) -> Callable[[R], R]:
    """A decorator for a kind of effect or a hook's function that only sometimes upsets the odds."""

    def declare(declared: R) -> R:
        _UNLESS[declared] = matters
        return declared

    return declare


def solvable(declared: R) -> R:
    """A decorator for one that the exact odds allow for, or that cannot change who wins a duel."""
    return solvable_unless(lambda _: False)(declared)


def solvable_unless_wielded(kind: type[R]) -> type[R]:
    """A decorator for an effect that upsets the odds only on the weapon in hand."""
    return solvable_unless(lambda duel: kind in map(type, duel.wielded))(kind)


def is_solvable(declared: object, duel: DuelRound) -> bool:
    """Whether this very class or function has said so. A subclass must say so again."""
    return declared in _UNLESS and not _UNLESS[declared](duel)


class RoundHook(Hook[P, R]):
    """A hook that a round of a fight can call, so that what joins it bears on the odds."""

    every: ClassVar[list["RoundHook[..., Any]"]] = []

    def __init__(self) -> None:
        super().__init__()
        self.every.append(self)

    def is_solvable(self, duel: DuelRound) -> bool:
        """Whether all of its functions are."""
        return all(is_solvable(function, duel) for _, function in self._joined)
