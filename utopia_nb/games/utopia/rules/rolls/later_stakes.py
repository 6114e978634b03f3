"""A roll as it will be when it is made again."""

from dataclasses import replace

from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import RETRY, Stakes
from utopia_nb.games.utopia.rules.rolls.effects import used_up


def later_stakes(
    play: UtopiaPlay, stakes: Stakes, *, advantage: str = "", disadvantage: str = ""
) -> Stakes:
    """The same roll made again, without bravado or anything else that this one uses up."""
    spent = {"bravado", RETRY, *(each.source.name for each in stakes.used if used_up(play, each))}
    advantages = [name for name in stakes.advantages if name not in spent]
    disadvantages = [name for name in stakes.disadvantages if name not in spent]
    advantages += [advantage] * bool(advantage)
    disadvantages += [disadvantage] * bool(disadvantage)

    pool, against = _without(stakes.pool, spent), _without(stakes.against, spent)
    later = replace(stakes, pool=pool, against=against, doomed=False)
    return later.with_edge(advantages, disadvantages)


def _without(pool: Pool, sources: set[str]) -> Pool:
    kept = pool.copy()
    kept.dice = [die for die in pool.dice if die.source not in sources]
    kept.bonuses = [bonus for bonus in pool.bonuses if bonus.source not in sources]
    return kept
