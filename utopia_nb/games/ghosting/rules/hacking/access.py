"""How a hacker is connected, which decides their lag and what a hit burns."""

from typing import Annotated, Literal, get_args

from utopia_nb.core.rules.rule import Input
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, place_aspect
from utopia_nb.games.ghosting.rules.characters.figures import Character
from utopia_nb.games.ghosting.rules.conflict.attacks import wound
from utopia_nb.games.ghosting.rules.conflict.initiative import take_turn
from utopia_nb.games.ghosting.rules.conflict.stress import Hit
from utopia_nb.games.ghosting.rules.gear.inventory import Held, carried, interface_of, use_up
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Side

Access = Literal["interface", "dummy interface", "electrodes", "VR", "keyboard"]
Through = Annotated[Access | None, Input("Connected by", lambda _: get_args(Access), more=True)]
LAG: dict[Access, int] = {"dummy interface": 1, "electrodes": 1, "VR": 2, "keyboard": 3}
"""The opposition's free invokes."""
HANDICAP = 2
"""What a rush, or working blind, adds to the opposition."""


def hacker(play: GhostingPlay) -> Character:
    """The character, whose turn it must be in a conflict."""
    actor, character = take_turn(play), play.character
    play.require(actor.id == character.id, f"{actor.name} has the initiative. Play that turn.")
    return character


def hacking(character: Character, rating: int | None = None) -> Side:
    """The character's side of a roll in the Net."""
    return Side(character, "Hack", rating, tags={"net"})


def flag_intrusion(play: GhostingPlay) -> None:
    """A system has noticed a hack that is played in one roll."""
    place_aspect(play, "Intrusion Detected", 1, hostile=True)


def _dummy(play: GhostingPlay) -> Held | None:
    return next((held for held in carried(play, play.character) if "dummy" in held.tags), None)


def connect(play: GhostingPlay, access: Access | None) -> Access:
    """Check the character's equipment and bring in its lag. By default they use their fastest."""
    character, implant = play.character, interface_of(play, play.character)
    access = access or ("interface" if implant else "keyboard")
    if "interface" in access:
        play.require(implant, f"{character.name} has no interface implant. Use older equipment.")
    if access == "dummy interface":
        play.require(_dummy(play), f"{character.name} has no Dummy Interface. Get one first.")
    lag = "Dummy Interface Lag" if access == "dummy interface" else "Slow Old Hardware"
    known = any(a.name == lag and a.on == character.id for a in play.state.all(Aspect))
    if access in LAG and not known:
        place_aspect(play, lag, LAG[access], hostile=True, on=character.id)
    return access


def shock(play: GhostingPlay, access: Access, shifts: int) -> bool:
    """Take a hit in the Net, and say whether it cut the connection."""
    if access == "interface":
        wound(play, play.character, Hit(shifts, "mental"))
        return play.character.out
    fry(play, access)
    return True


def fry(play: GhostingPlay, access: Access) -> None:
    """Equipment burns out in place of a brain."""
    if access == "dummy interface" and (dummy := _dummy(play)):
        use_up(play, play.character, dummy)
    play.remark(f"The {access} rig burns out, and {play.character.name} is unhurt", "warning")
