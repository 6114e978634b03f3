"""A complex hack's roll, and its chance of getting in, from the same pools."""

from typing import NamedTuple

from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.gear.bonuses import WITH
from utopia_nb.games.utopia.rules.hacking import hack_solver as solver
from utopia_nb.games.utopia.rules.hacking.access import OWN_RELAY, VIRUS, hack_check, whole_hack
from utopia_nb.games.utopia.rules.hacking.countermeasures import weights
from utopia_nb.games.utopia.rules.hacking.records import Hack
from utopia_nb.games.utopia.rules.hacking.relays import relay_of
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check, Stakes
from utopia_nb.games.utopia.rules.rolls.later_stakes import later_stakes
from utopia_nb.games.utopia.rules.rolls.setbacks import setback_of

TRIED_BEFORE = "tried before"
"""The advantage of a hack that failed in an earlier week. It lasts for all of its rolls."""


class HackPosition(NamedTuple):
    """A hack as the solver sees it."""

    setup: solver.Setup
    at: solver.Position
    needed: int

    @property
    def chance(self) -> float:
        """The chance of getting in from here."""
        return solver.chance_from(*self)

    def if_struck(self, tag: str) -> float:
        """The chance of getting in if this countermeasure takes effect now."""
        return solver.chance_after(*self, tag)

    def if_broken(self) -> float:
        """The chance of getting in with one break fewer."""
        return self._replace(at=self.at._replace(breaks=self.at.breaks - 1)).chance


def round_check(play: UtopiaPlay, hack: Hack) -> Check:
    """The hack's next roll. Its complication is a countermeasure, which the rule deals out."""
    against = Pool().plus(hack.rating, "rating").plus(hack.firewalls, "firewalls")
    for name, cut in hack.floods:
        against.plus(-cut, name)
    check = hack_check(play, hack.name, against)
    check.task, check.repeatable, check.complicate = f"Roll {hack.rolls + 1}", True, lambda: None
    check.tags |= {OWN_RELAY, WITH + hack.relay}
    failed = setback_of(play, whole_hack(hack.name))
    check.advantages += [TRIED_BEFORE] * bool(failed and failed.week < play.chapter)
    check.disadvantages += [VIRUS] * relay_of(play, hack.relay).infected
    return check


def hack_position(play: UtopiaPlay, hack: Hack, stakes: Stakes) -> HackPosition:
    """The hack from its next roll on, which has these stakes."""
    relay = relay_of(play, hack.relay)

    def dice(roll: Stakes) -> solver.Dice:
        return solver.Dice.of(roll, hack.difficulty)

    now, usual = dice(stakes), dice(later_stakes(play, stakes))
    with_virus = usual if relay.infected else dice(later_stakes(play, stakes, disadvantage=VIRUS))
    if stakes.doomed:
        now = usual = with_virus = solver.HOPELESS
    at = solver.Position(
        difficulty=hack.rating + hack.firewalls,
        breaks=relay.breaks_left,
        floods=tuple(sorted(cut for _, cut in hack.floods)),
        known=tuple(row.tag for row in hack.probed),
        infected=relay.infected,
        next_roll=None if now == usual else now,
    )
    setup = solver.Setup(usual, with_virus, weights(play.content), forked=bool(hack.through))
    return HackPosition(setup, at, hack.needed - hack.progress)
