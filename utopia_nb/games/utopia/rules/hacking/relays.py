"""Hacking relays: their breaks, and the viruses that they catch."""

from typing import NamedTuple

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.state.records import Record
from utopia_nb.games.utopia.rules.gear.items import Item, entry_of, held, parts, working, works
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.solvable import solvable

MOST_BREAKS = 3


@solvable
class Break(Effect):
    """One break a week for the relay that the item is, or is installed on."""

    does: str = "break"


class Infection(Record):
    """A virus on a relay."""

    kind = "infection"


class Relay(NamedTuple):
    """What a hack is run from. Without an item, its id is the character's own."""

    id: str
    name: str
    breaks: int
    breaks_left: int
    infected: bool


def relay_of(play: UtopiaPlay, relay_id: str) -> Relay:
    """A relay as it is now."""
    item, breaks = play.state.find(Item, relay_id), 0
    if item:
        upgrades = (part for part in parts(play, item) if "relay" not in entry_of(play, part).tags)
        fitted = [each for each in (item, *upgrades) if works(play, each)]
        breaks = sum(isinstance(e, Break) for each in fitted for e in entry_of(play, each).effects)
    breaks = min(breaks, MOST_BREAKS)
    left = max(0, breaks - play.character.tally[relay_id])
    name = item.name if item else play.character.name
    return Relay(relay_id, name, breaks, left, _infection(play, relay_id) is not None)


def relays(play: UtopiaPlay) -> list[Relay]:
    """The working relays, best first: clean before infected, then by breaks left."""
    found = [relay_of(play, item.id) for item in working(play, "relay")]
    return sorted(found, key=lambda relay: (relay.infected, -relay.breaks_left))


def idle_relay(play: UtopiaPlay) -> str:
    """Why a relay that the character owns does not work, if there is such a one."""
    for item in held(play, "relay"):
        if not works(play, item):
            state = "stowed" if not item.equipped else "not installed on anything that works"
            return f"Your {item.name} is {'broken and needs repair' if item.broken else state}."
    return ""


def best_relay(play: UtopiaPlay) -> Relay:
    """The relay to hack from; with none, the bare connection."""
    return next(iter(relays(play)), None) or relay_of(play, play.character.id)


def spend_break(play: UtopiaPlay, relay: Relay) -> None:
    """Use one of a relay's breaks for the week."""
    play.count(relay.id)


def infect(play: UtopiaPlay, relay: Relay) -> None:
    """Put a virus on a relay. A second adds nothing."""
    if not relay.infected:
        play.create(Infection, id=f"virus-{relay.id}")


def disinfect(play: UtopiaPlay, relay: Relay) -> None:
    """Take the virus off a relay."""
    if infection := _infection(play, relay.id):
        play.remove(infection)


def _infection(play: UtopiaPlay, relay_id: str) -> Infection | None:
    return play.state.find(Infection, f"virus-{relay_id}")
