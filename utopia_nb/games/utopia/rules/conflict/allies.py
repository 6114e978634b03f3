"""NPCs, drones and cybernetics who fight at a character's side."""

from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import first_called
from utopia_nb.games.utopia.rules.conflict.drones import drone_options, drones, flock, piloted
from utopia_nb.games.utopia.rules.conflict.records import (
    current,
    fight_of,
    foes,
    me,
    update,
)
from utopia_nb.games.utopia.rules.gear.items import Item, armed
from utopia_nb.games.utopia.rules.people.npc_wounds import require_standing
from utopia_nb.games.utopia.rules.people.npcs import Npc, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Check
from utopia_nb.games.utopia.rules.software.ai import cybernetic_allies

MOST_LISTED = 8
COMBAT_SKILLS = ("ranged weapons", "melee weapons", "unarmed combat")


class Helper(NamedTuple):
    """An ally, and the d6s that they add to an attack."""

    name: str
    d6: int


def _friends(play: UtopiaPlay) -> list[Option]:
    known = [each for each in play.state.all(Npc)[::-1] if each.category == "person"]
    best = sorted(known, key=lambda each: -play.reputation(each))[:MOST_LISTED]
    return options_for(each for each in best if play.reputation(each) >= 0)


def ally_options(play: UtopiaPlay) -> list[Option]:
    """The character's drones and the NPCs who think best of them, for a form."""
    options = drone_options(play) + _friends(play)
    return [
        each for each in options if not (fight_of(play) and _barred(play, each.name, each.label))
    ]


def _barred(play: UtopiaPlay, ally_id: str, name: str) -> str:
    """Why someone cannot come to the character's side, if they cannot."""
    facing = foes(play, current(play))
    if any(foe.person == ally_id or fold(foe.name) == fold(name) for foe in facing):
        return f"{name} is on the other side."
    if ally_id in (*me(play).allies, *(drone.id for drone in piloted(play))):
        return f"{name} is already in the fight."
    if play.state.find(Item, ally_id) and not current(play).combat:
        return "A drone is no help in a confrontation."
    return ""


def enlist(play: UtopiaPlay, name: str) -> None:
    """Put an NPC or a drone at the character's side."""
    ally = first_called(name, drones(play)) or play.named(Npc, name)
    if reason := _barred(play, ally.id, ally.name):
        raise PlayError(reason)
    if isinstance(ally, Npc):
        require_standing(play, ally, current(play).track)
        npc(play, ally.id)
    update(play, allies=(*me(play).allies, ally.id))
    play.remark(f"{ally.name} stands with {play.character.name}.")


def people(play: UtopiaPlay) -> list[Npc]:
    """The NPCs at the character's side."""
    return [person for each in me(play).allies if (person := play.state.find(Npc, each))]


def helpers(play: UtopiaPlay) -> list[Helper]:
    """Everyone at the character's side who is any help in this kind of fight."""
    if not current(play).combat:
        return [Helper(p.name, p.determination * ("persuasion" in p.skills)) for p in people(play)]
    flocks = filter(None, (flock(play, each) for each in me(play).allies))
    return [
        *(Helper(p.name, int(any(s in COMBAT_SKILLS for s in p.skills))) for p in people(play)),
        *(Helper(each[0].name, int(any(armed(play, d) for d in each))) for each in flocks),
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
