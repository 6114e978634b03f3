"""Getting past things: Use a Skill, Sneak, Find Another Way and Lay Low."""

from typing import Annotated, Literal

from utopia_nb.core.rules.choosing_cast import everyone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Words
from utopia_nb.games.utopia.rules.conflict.records import fight_of
from utopia_nb.games.utopia.rules.people.npcs import npc
from utopia_nb.games.utopia.rules.play import NO_MORE_ACTIONS, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    Skill,
    against_danger,
    rolled_difficulty,
)
from utopia_nb.games.utopia.rules.rolls.skill_roll import another_way, skill_roll
from utopia_nb.games.utopia.rules.week.danger import RAISED, RISKY, add_danger
from utopia_nb.story.world.deeds import NOBODY, Affected, Robbed, done_to, record_deed

Task = Annotated[Line, Input("To do what", hint="pick the lock")]


@rule("Act", title="Use a Skill", tags=["lead"])
def use_skill(
    play: UtopiaPlay,
    task: Task = "",
    *,
    skill: Skill,
    opponent: Annotated[Words, Input("Opposed by", everyone, more=True)] = "",
    affected: Affected = NOBODY,
    how: How,
) -> None:
    """Overcome an obstacle with any skill, against danger or an opponent's determination."""
    person = npc(play, opponent)
    check = Check("Use a Skill", skill, against_danger(play), task, {"obstacle"})
    if person:
        check.against = rolled_difficulty(person.determination, "determination")
        check.target = person.id
    deeds = affected.deeds(play)
    if skill_roll(play, check, how).success:
        for to, verb in deeds:
            record_deed(play, to, verb, task)
        if person and skill == "deception":
            record_deed(play, person.id, "deceived", task)


@rule("Act")
def sneak(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="slip past the guards")] = "",
    *,
    skill: Literal["sneak", "deception"] = "sneak",
    robs: Robbed = "",
    how: How,
) -> None:
    """Stay unseen, or pass in disguise with deception."""
    victim = done_to(play, robs)
    roll = skill_roll(play, Check("Sneak", skill, against_danger(play), task, {"obstacle"}), how)
    play.remark("Undetected" if roll.success else "Found out", "effect")
    if roll.success:
        record_deed(play, victim, "robbed", task)


@rule("Act", title="Find Another Way")
def find_another_way(
    play: UtopiaPlay, obstacle: Annotated[Line, Input("Around what")] = "", *, how: How
) -> None:
    """Look for a way around an obstacle, once a week for each."""
    another_way(play, obstacle, how)


@rule("Upkeep", title="Lay Low")
def lay_low(play: UtopiaPlay) -> None:
    """Remove 2 danger and end the week's actions. Only if you have added none this week."""
    character = play.character
    play.require(
        not (character.tally[RAISED] or character.tally[RISKY] or fight_of(play)),
        f"{character.name} has drawn attention this week and cannot lay low.",
    )
    play.remark(f"{character.name} lays low.")
    add_danger(play, -2, "laying low")
    play.count(NO_MORE_ACTIONS)
    play.update(scene="")
