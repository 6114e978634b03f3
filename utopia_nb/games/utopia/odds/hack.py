"""The exact odds of a complex hack, from its numbers alone."""

from typing import NamedTuple

from utopia_nb.core.content.entries import built_in
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.limits import check_counts
from utopia_nb.games.utopia.game import GAME
from utopia_nb.games.utopia.odds.challenge import plain_stakes
from utopia_nb.games.utopia.rules.hacking.countermeasures import SUCCESSES, weights
from utopia_nb.games.utopia.rules.hacking.hack_solver import (
    Dice,
    Position,
    Setup,
    chance_with_floods,
)
from utopia_nb.games.utopia.rules.hacking.relays import MOST_BREAKS


class HackOdds(NamedTuple):
    """The chances of a complex hack."""

    success: float


def hack(
    d6: int = 0,
    against: int = 15,
    *,
    breaks: int = 1,
    advantage: int = 0,
    disadvantage: int = 0,
    ddos: int = 0,
    fork: bool = False,
    needed: int = SUCCESSES,
) -> HackOdds:
    """The chance of getting into a system rated `against`, with 2d10 and `d6` d6s on each roll.

    The hacker plays on to the end, never pushes or spends bravado, and keeps breaks for a boot or
    a destruction. `ddos` is how many are running, 0 to 2. Count Codebreaker in `d6`.
    """
    check_counts(d6=d6, against=against, advantage=advantage, disadvantage=disadvantage)
    check_counts(20, needed=needed)
    check_counts(MOST_BREAKS, breaks=breaks)
    check_counts(2, ddos=ddos)
    edge = advantage - disadvantage
    usual, with_virus = (Dice.of(plain_stakes(d6, each, Pool()), 0) for each in (edge, edge - 1))
    setup = Setup(usual, with_virus, weights(built_in(GAME)), bool(fork))
    return HackOdds(chance_with_floods(setup, Position(against, breaks), needed, ddos))
