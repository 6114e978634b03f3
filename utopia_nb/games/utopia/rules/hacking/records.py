"""A complex hack under way, and the systems that have been opened."""

from typing import Literal

from utopia_nb.core.content.tables import Row
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import spelling
from utopia_nb.core.state.records import Count, Key, Line, Named, Note
from utopia_nb.games.utopia.rules.hacking.countermeasures import SUCCESSES
from utopia_nb.games.utopia.rules.play import UtopiaPlay

Result = Literal["in", "booted", "burnt out", "jacked out"]


class Hack(Named):
    """A complex hack, named after the system that it is aimed at."""

    kind = "hack"
    victim: Key = ""
    """The id of the member of the cast whom it robs, if any."""
    rating: Count
    firewalls: Count = 0
    """What firewalls have added to the rating."""
    needed: Count = SUCCESSES
    progress: Count = 0
    rolls: Count = 0
    relay: Key
    knowledge: tuple[Line, ...] = ()
    floods: tuple[tuple[Key, int], ...] = ()
    """Each DDoS still running, and what it takes off the difficulty."""
    probed: tuple[Row, ...] = ()
    """The countermeasures known to come next."""
    through: Line = ""
    """The system that Fork routes it through."""
    met: tuple[tuple[Key, Literal["hit", "broken", "diverted"]], ...] = ()
    hunted: bool = False
    heading: Key = ""
    """The id of its line in the story."""

    @property
    def difficulty(self) -> int:
        """What a roll must beat."""
        return self.rating + self.firewalls - sum(cut for _, cut in self.floods)


class HackRound(Note):
    """Where a hack stood after one of its rolls."""

    kind = "hack round"
    progress: Count
    needed: Count
    countermeasure: Key = ""
    result: Result | None = None
    """How the hack ended, if this roll ended it."""


class System(Named):
    """A system that a character has got into, and what they left there."""

    kind = "system"
    id_from_words = True
    rating: Count = 0
    """0 for one that took only a simple hack."""
    entered: Count = 0
    """The week of the latest hack that got in."""
    visit: Count = 0
    """Its place among the systems entered that week."""
    commands: tuple[Line, ...] = ()
    """What its backdoor can do."""
    copied: Count = 0
    down: Count = 0
    """With `copied`, the week in which it was done."""
    mole: bool = False
    siphon: bool = False


def hack_of(play: UtopiaPlay) -> Hack | None:
    """The acting character's hack, if one is under way."""
    return next(iter(play.mine(Hack)), None)


def system_id(play: UtopiaPlay, name: str) -> str:
    """An id that can be looked up directly, however many systems are known."""
    return f"system-{fingerprint(play.who, spelling(name))}"


def known_system(play: UtopiaPlay, name: str) -> System | None:
    """The system of this name, if the character has got into it before."""
    return play.state.find(System, system_id(play, name))
