"""The Ghost's Jump: taking over a machine's body, and leaving it."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.abilities.held import holds
from utopia_nb.games.utopia.rules.characters.bodies import body_id, worn_body
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.wounds import wound_taken
from utopia_nb.games.utopia.rules.conflict.datawave import reborn
from utopia_nb.games.utopia.rules.conflict.drones import piloted
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.gear.items import Item, out_of_reach, switch_off
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import Condition
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, roll_resolved, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable

DIFFICULTY = 15
is_ghost = holds("Jump")


@rule("Abilities", offered=is_ghost)
def jump(
    play: UtopiaPlay, body: Annotated[Name, Input("Into", hint="a cleaning bot")], *, how: How
) -> None:
    """Take over a bot or cybernetic on a network that you can reach: hacking against 15. A new
    body has none of your physical wounds."""
    play.require(is_ghost(play), "Only a Ghost can Jump.")
    play.require(not in_combat(play), "There is no time to Jump in combat. Dash out of it first.")
    if skill_roll(play, Check("Jump", "hacking", fixed_difficulty(DIFFICULTY), body), how).success:
        if old := worn_body(play):
            play.remove(old)
        about = "A debilitating wound to this body kills the Ghost inside it."
        play.create(Condition, id=body_id(play), name=f"In {body}", until="removed", text=about)
        character = play.character
        play.update(wounds=[wound for wound in character.wounds if wound.track != "body"])
        reborn(play)
        play.remark(f"{character.name} jumps into {body}, unhurt.")


@rule("Abilities", title="Leave the body", offered=worn_body)
def leave_body(play: UtopiaPlay) -> None:
    """Slip back into the net. In combat it takes a Dash."""
    body = worn_body(play)
    if body is None:
        raise PlayError(f"{play.character.name} is not in a borrowed body.")
    play.require(not in_combat(play), "In combat, leaving a body takes a Dash.")
    _leave(play, body)


def _leave(play: UtopiaPlay, body: Condition) -> None:
    play.remove(body)
    reborn(play)
    for item in play.mine(Item):
        if out_of_reach(play, item):
            switch_off(play, item)
    play.remark(f"{play.character.name} leaves the body for the net.")


@roll_resolved.at(2)
@solvable
def _dash_out(attempt: Attempt) -> None:
    fled = {"dash", "flee", "combat"} <= attempt.stakes.tags and attempt.roll.success
    if fled and not piloted(attempt.play) and (body := worn_body(attempt.play)):
        _leave(attempt.play, body)


@wound_taken.join
@solvable
def _perish(play: UtopiaPlay, _: Wound) -> None:
    if is_ghost(play) and play.character.debilitated("body") and not play.character.dead:
        play.update(dead=True)
        play.remark(f"{play.character.name} perishes with the body.", "warning")
