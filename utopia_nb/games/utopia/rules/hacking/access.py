"""What simple and complex hacks share: who may try, with what dice, and getting in."""

from collections.abc import Iterable

from utopia_nb.core.content.effects import Source
from utopia_nb.core.dice.pool import Pool
from utopia_nb.games.utopia.rules.hacking.records import System, known_system, system_id
from utopia_nb.games.utopia.rules.hacking.relays import Infection, best_relay
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check
from utopia_nb.games.utopia.rules.rolls.effects import Disadvantage, sourcing
from utopia_nb.games.utopia.rules.rolls.setbacks import setback_of

VIRUS = "Relay virus"
OWN_RELAY = "own relay"
"""The tag of a roll that says for itself which relay it is made with."""


def can_hack(play: UtopiaPlay) -> bool:
    """Whether the character is trained in hacking."""
    return play.character.skills["hacking"] > 0


def require_hacking(play: UtopiaPlay) -> None:
    """Refuse the untrained."""
    play.require(can_hack(play), "That needs training in hacking.")


def approach(play: UtopiaPlay, name: str) -> None:
    """Refuse a hack that cannot begin."""
    require_hacking(play)
    known = known_system(play, name)
    play.require(
        not play.character.tally[f"locked {system_id(play, name)}"],
        f"{name} has locked {play.character.name} out until next week.",
    )
    play.require(
        not known or known.entered != play.chapter, f"{play.character.name} is already in {name}."
    )


def hack_check(play: UtopiaPlay, name: str, against: Pool) -> Check:
    """A roll to hack a system, with the advantage of any backdoor in it."""
    known = known_system(play, name)
    backdoor = ["Backdoor"] if known and known.commands else []
    return Check("Hack", "hacking", against, name, advantages=backdoor)


def whole_hack(name: str) -> Check:
    """A complex hack as one task, which can fail and be tried again another week."""
    return Check("Complex hack", "hacking", Pool(), name)


def is_guarded(play: UtopiaPlay, name: str) -> bool:
    """Whether a system is on record as one that takes a complex hack."""
    known = known_system(play, name)
    return bool((known and known.rating) or setback_of(play, whole_hack(name)))


def lock_out(play: UtopiaPlay, name: str) -> None:
    """Bar a system for the rest of the week."""
    play.count(f"locked {system_id(play, name)}")


def enter(play: UtopiaPlay, name: str, rating: int = 0) -> None:
    """Remember that the character is in a system this week."""
    now = {"entered": play.chapter, "visit": play.count("systems entered")}
    if known := known_system(play, name):
        play.change(known, rating=rating or known.rating, **now)
    else:
        play.create(System, id=system_id(play, name), name=name, rating=rating, **now)


@sourcing.at(3)
def _virus(play: UtopiaPlay) -> Iterable[Source]:
    if play.state.all(Infection) and best_relay(play).infected:
        yield Source(VIRUS, (Disadvantage(on=("hacking",), unless=(OWN_RELAY,)),))
