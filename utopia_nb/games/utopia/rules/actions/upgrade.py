"""Upgrade: spending skill points."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.characters.creation import (
    ability_gained,
    answer_picks,
    slots,
    with_knowledge,
)
from utopia_nb.games.utopia.rules.characters.entries import Specialization
from utopia_nb.games.utopia.rules.characters.money import spend_points
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Skill
from utopia_nb.games.utopia.rules.rolls.skills import HIGHEST_LEVEL

SPECIALIZATION_POINTS = 2


@rule("Upkeep", title="Upgrade a skill", timing="any")
def upgrade(play: UtopiaPlay, skill: Skill) -> None:
    """Spend a skill point to train a new skill or raise one, to level 3 at most."""
    skills = play.character.skills.copy()
    play.require(skills[skill] < HIGHEST_LEVEL, f"{skill.capitalize()} is already at level 3.")
    spend_points(play, 1, "A skill level")
    skills[skill] += 1
    play.update(skills=skills)
    play.remark(f"Upgrade: {skill} {skills[skill]}.")


def learn_specialization(play: UtopiaPlay, trade: Specialization, knowledge: Names = ()) -> None:
    """Gain a specialization's knowledge and ability, but not its skills."""
    character = play.character
    picked = answer_picks(slots(trade.knowledge_picks), knowledge, character.knowledge)
    play.update(
        specializations=(*character.specializations, trade.name),
        abilities=list(dict.fromkeys(filter(None, (*character.abilities, trade.ability)))),
        knowledge=with_knowledge(play, character.knowledge, (*trade.knowledge, *picked)),
    )
    play.remark(f"New specialization: {trade.name}.")
    if trade.ability and trade.ability not in character.abilities:
        ability_gained(play, trade.ability)


@rule("Upkeep", title="Train a specialization", timing="any")
def specialize(
    play: UtopiaPlay,
    specialization: Annotated[
        Name, Input("Specialization", lambda play: play.content.names(Specialization))
    ],
    *,
    knowledge: Annotated[Names, Input("Its knowledge choices", hint="Blank takes the first")] = (),
) -> None:
    """Spend 2 skill points on another specialization whose skills you are trained in."""
    trade, character = play.content.find(Specialization, specialization), play.character
    if trade.name in character.specializations:
        raise PlayError(f"{character.name} is already a {trade.name}.")
    play.require(trade.name != "Datawave", "Only dying with a backup makes someone a Datawave.")
    for options in (*([skill] for skill in trade.skills), *(p.options for p in trade.skill_picks)):
        play.require(
            any(character.skills[skill] for skill in options),
            f"A {trade.name} must be trained in {' or '.join(options)}.",
        )
    spend_points(play, SPECIALIZATION_POINTS, "A specialization")
    learn_specialization(play, trade, knowledge)
