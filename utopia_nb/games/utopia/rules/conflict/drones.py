"""Fighting remotely, through a drone or a Bio-Engineer's swarm."""

from collections.abc import Collection

from utopia_nb.core.content.effects import K, Sourced, in_force
from utopia_nb.core.names import plural
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.conflict.blows import is_down, marked
from utopia_nb.games.utopia.rules.conflict.records import fighter_of, me, update
from utopia_nb.games.utopia.rules.gear.bonuses import keep_up, running
from utopia_nb.games.utopia.rules.gear.items import Item, break_item, carriers, working
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import effects_on

INSECT = "Insect Drone"


def drones(play: UtopiaPlay) -> list[Item]:
    """The character's working drones, with one insect standing for the swarm."""
    found = working(play, "drone")
    return [drone for drone in found if drone.name != INSECT] + working(play, INSECT)[:1]


def drone_options(play: UtopiaPlay) -> list[Option]:
    """Those drones, for a form."""
    return options_for(drones(play))


def flock(play: UtopiaPlay, drone_id: str) -> list[Item]:
    """A drone if it still works, or for an insect every one that does."""
    drone = play.state.find(Item, drone_id)
    if drone and drone.name == INSECT:
        return working(play, INSECT)
    return [each for each in working(play, "drone") if each.id == drone_id]


def piloted(play: UtopiaPlay) -> list[Item]:
    """The drones that fight in the character's place."""
    fighter = fighter_of(play)
    return flock(play, fighter.piloting) if fighter and fighter.piloting else []


def at_hand(play: UtopiaPlay, item: Item) -> bool:
    """Whether an item is where the fighting is: on the piloted drones, or else on no drone."""
    under, remote = carriers(play, item), piloted(play)
    return any(drone in remote for drone in (item, *under)) if remote else not under


def worn(play: UtopiaPlay, kind: type[K], tags: Collection[str] = ()) -> list[Sourced[K]]:
    """The effects of a kind that are where the fighting is, and the best of each group."""
    found = ((e, play.state.find(Item, e.source.id)) for e in effects_on(play, kind, tags))
    return in_force((each for each, item in found if item is None or at_hand(play, item)), ())


def take_controls(play: UtopiaPlay, name: str) -> None:
    """Fight through the named drone, or through one that is being piloted already."""
    flying = [drone for drone in working(play, "drone") if running(play, drone)]
    if not name and not flying:
        return
    lead = play.named(Item, name, drones(play)) if name else flying[0]
    update(play, piloting=lead.id)
    keep_up(play, piloted(play)[0])  # Of a swarm, the first is the last to fall.
    play.remark(f"{play.character.name} fights from afar, through the {lead.name}.")


def damage_drone(play: UtopiaPlay, wound: Wound) -> Wound:
    """A wound lands on the drone: any at all destroys an insect, and others have a track."""
    drone = piloted(play)[-1]
    update(play, hurt=True)
    if drone.name != INSECT:
        wound = update(play, damage=marked(me(play).damage, [wound.severity])).damage[-1]
        play.remark(f"{drone.name}: {wound.severity} wound", "effect")
    if drone.name == INSECT or is_down([wound]):
        left = f", {plural(len(piloted(play)) - 1, 'drone')} left" * (drone.name == INSECT)
        break_item(play, drone, f"shot down{left}")
    return wound


def wrecked(play: UtopiaPlay) -> bool:
    """Whether the character was fighting remotely and has nothing left to fight with."""
    return bool(me(play).piloting) and not piloted(play)
