"""NPCs, drones and cybernetics who fight at a character's side."""

from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.prompts import Option
from utopia_nb.games.utopia.checks import Check
from utopia_nb.games.utopia.conflict.drones import drone_options, drones, flock, piloted
from utopia_nb.games.utopia.conflict.records import current, foes, me, update
from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.gear.items import WEAPONS, Item, assembly, entry_of, works
from utopia_nb.games.utopia.npcs import Npc, npc
from utopia_nb.games.utopia.software.ai import cybernetic_allies

MOST_LISTED = 8
COMBAT_SKILLS = ("ranged weapons", "melee weapons", "unarmed combat")


class Helper(NamedTuple):
    """An ally, and the d6s that they add to an attack."""

    name: str
    d6: int


def ally_options(play: UtopiaPlay) -> list[Option]:
    """The character's drones and the NPCs who think best of them, for a form."""
    known = [each for each in play.state.all(Npc)[::-1] if each.category == "person"]
    friends = sorted(known, key=lambda each: -play.reputation(each))[:MOST_LISTED]
    return drone_options(play) + [
        Option(name=each.id, label=each.name) for each in friends if play.reputation(each) >= 0
    ]


def enlist(play: UtopiaPlay, name: str) -> None:
    """Put an NPC or a drone at the character's side."""
    fight, fighter = current(play), me(play)
    ally = next(
        (each for each in drones(play) if name == each.id or fold(name) == fold(each.name)), None
    ) or play.named(Npc, name)
    if any(fold(foe.name) == fold(ally.name) and not foe.out for foe in foes(play, fight)):
        raise PlayError(f"{ally.name} is on the other side.")
    if ally.id in (*fighter.allies, *(drone.id for drone in piloted(play))):
        raise PlayError(f"{ally.name} is already in the fight.")
    if isinstance(ally, Npc):
        npc(play, ally.id)
    elif not fight.combat:
        raise PlayError("A drone is no help in a confrontation.")
    update(play, allies=(*fighter.allies, ally.id))
    play.remark(f"{ally.name} stands with {play.character.name}.")


def people(play: UtopiaPlay) -> list[Npc]:
    """The NPCs at the character's side."""
    return [person for each in me(play).allies if (person := play.state.find(Npc, each))]


def _armed(play: UtopiaPlay, drone: Item) -> bool:
    fitted = (item for item in assembly(play, drone) if works(play, item))
    return any(entry_of(play, item).category in WEAPONS for item in fitted)


def helpers(play: UtopiaPlay) -> list[Helper]:
    """Everyone at the character's side who is any help in this kind of fight."""
    if not current(play).combat:
        return [Helper(p.name, p.determination * ("persuasion" in p.skills)) for p in people(play)]
    flocks = filter(None, (flock(play, each) for each in me(play).allies))
    return [
        *(Helper(p.name, int(any(s in COMBAT_SKILLS for s in p.skills))) for p in people(play)),
        *(Helper(each[0].name, int(any(_armed(play, d) for d in each))) for each in flocks),
        *(Helper(ally.name, int(ally.armed)) for ally in cybernetic_allies(play)),
    ]


def support(play: UtopiaPlay, check: Check) -> None:
    """Add what allies bring to a roll: one advantage, and to an attack the best one's dice."""
    if present := helpers(play):
        best = max(present, key=lambda helper: helper.d6)
        check.advantages.append(best.name)
        check.extra.add(best.d6 * (check.action == "Attack"), 6, best.name)
    if len(piloted(play)) > 1:
        check.advantages.append("the swarm")
