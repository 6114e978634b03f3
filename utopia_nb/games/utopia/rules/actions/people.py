"""Dealing with people: Persuade, Meet Someone New, and NPCs' own rolls."""

from typing import Annotated, Literal

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.rules.choosing_cast import everyone, someone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Key, Line, Name
from utopia_nb.games.utopia.rules.people.npcs import (
    Details,
    Npc,
    Score,
    Someone,
    create_npc,
    npc,
    owe_reputation,
    shift_reputation,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    Skill,
    Stakes,
    against_danger,
    fixed_difficulty,
    rolled_difficulty,
)
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll, skill_roll
from utopia_nb.games.utopia.rules.table.house_rules import ties_succeed
from utopia_nb.story.oracle.free_roll import DiceNote
from utopia_nb.story.world.deeds import record_deed

Approach = Literal["persuasion", "deception", "athletics"]
Target = Annotated[Key, Input("Who", everyone)]
Resolve = Annotated[Score, Input("A stranger's determination", more=True)]


def resolve_of(person: Npc | None, determination: int) -> Pool:
    """2d10, and a d6 for each point of someone's determination, or else of a stranger's."""
    return rolled_difficulty(person.determination if person else determination, "determination")


def roll_for_npc(play: UtopiaPlay, task: str, pool: Pool, against: Pool) -> bool:
    """Whether an NPC succeeds. Their rolls have no crits, complications or second chances."""
    faces = play.roll("npc skill", pool.sides)
    total, target = pool.total(faces), against.total(play.roll("difficulty", against.sides))
    success = total + ties_succeed(play) > target
    text = f"{task}: {total} v {target}, {'success' if success else 'failure'}"
    dice = {"notation": str(pool), "sides": pool.sides, "faces": faces, "total": total}
    play.note(DiceNote, who=None, text=text, **dice)
    return success


def best_reputation(play: UtopiaPlay, person: Npc | None) -> int:
    """What someone thinks of whoever in the scene they like best."""
    standings = []
    for character in play.scene:
        with play.acting(character):
            standings.append(play.reputation(person))
    return max(standings)


def social_check(
    play: UtopiaPlay, action: str, skill: str, task: str, person: Npc | None, determination: int = 0
) -> Check:
    """A roll in which a good reputation adds dice to the pool, and a bad one to the difficulty."""
    standing = best_reputation(play, person)
    against = rolled_difficulty(determination, "determination").add(-standing, 6, "reputation")
    extra = Pool().add(standing, 6, "reputation")
    return Check(
        action, skill, against, task, {"social"}, extra, target=person.id if person else ""
    )


def sway(
    play: UtopiaPlay, task: str, skill: str, person: Npc | None, how: How, determination: int = 1
) -> Roll:
    """The Persuade roll. Failing with a named NPC costs reputation when the week closes."""
    resolve = person.determination if person else determination
    check = social_check(play, "Persuade", skill, task, person, resolve)
    check.tags.add("obstacle")
    roll = skill_roll(play, check, how)
    if person and not roll.success:
        owe_reputation(play, person, -1)
    if person and skill == "deception":
        record_deed(play, person.id, "deceived", task)
    return roll


@rule("People")
def persuade(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="let me through")] = "",
    *,
    person: Someone = "",
    skill: Approach = "persuasion",
    determination: Resolve = 1,
    how: How,
) -> None:
    """Persuade, deceive or, with athletics, intimidate someone."""
    sway(play, task, skill, npc(play, person), how, determination)


@rule("People", title="Meet Someone New")
def meet_someone_new(
    play: UtopiaPlay,
    name: Annotated[Line, Input("Name", hint="Blank rolls one")] = "",
    *,
    hard_to_find: Annotated[bool, Input("Hard to find")] = False,
    details: Details,
    how: How,
) -> None:
    """Seek out a new person. It takes a roll only if they are hard to find."""
    if hard_to_find:
        sought = name or details.role or ""
        check = Check("Meet Someone New", "investigation", against_danger(play), sought)
        roll = skill_roll(play, check, how)
        if not roll.success:
            return
        if roll.complication:
            play.remark("Found, but hard to reach", "effect")
    create_npc(play, **details.with_name(name))


@rule("People", title="Win someone over", offered=everyone)
def challenge_reputation(
    play: UtopiaPlay,
    person: Annotated[Name, Input("Who", everyone)],
    *,
    skill: Literal["persuasion", "deception"] = "persuasion",
    how: How,
) -> None:
    """Try to raise a reputation by 1, once a week. Failure lowers it."""
    target = someone(play, Npc, person)
    play.require(
        play.count(f"courted {target.id}") == 1, f"{target.name} has had enough charm for one week."
    )
    against = rolled_difficulty(-play.reputation(target), "reputation")
    check = Check("Challenge Reputation", skill, against, f"Win over {target.name}")
    shift_reputation(play, target, 1 if skill_roll(play, check, how).success else -1)
    if skill == "deception":
        record_deed(play, target.id, "deceived")


@rule("People", title="An NPC rolls", tags=["free"], offered=everyone)
def npc_roll(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what")] = "",
    *,
    person: Annotated[Name, Input("Who", everyone)],
    skill: Skill,
    delegate: Annotated[bool, Input("They pay someone else")] = False,
    difficulty: Annotated[Score | None, Input("Set the difficulty", more=True)] = None,
) -> None:
    """An NPC does a task: with determination if trained, or with resources if they delegate."""
    doer = someone(play, Npc, person)
    if delegate:
        play.require(doer.resources, f"{doer.name} has no resources to delegate with.")
        pool = Pool().add(doer.resources, 6, "resources")
    else:
        pool = rolled_difficulty(doer.determination * (skill in doer.skills), "determination")
    against = against_danger(play) if difficulty is None else fixed_difficulty(difficulty)
    play.foresee(Stakes(skill, pool, against, set(), ties_succeed=ties_succeed(play)))
    roll_for_npc(play, f"{doer.name}, {task or skill}", pool, against)
