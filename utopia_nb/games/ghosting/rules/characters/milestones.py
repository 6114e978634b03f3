"""Milestones, and the changes that they allow."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.characters.creation import OTHER_ASPECTS, check_body
from utopia_nb.games.ghosting.rules.characters.figures import FREE_STUNTS, Action, OwnStunt
from utopia_nb.games.ghosting.rules.characters.stunts import Stunt
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.checks import skill_options
from utopia_nb.games.ghosting.rules.rolls.skills import (
    BODY_SKILLS,
    FLESH_CAP,
    SKILLS,
    SkillName,
    column_faults,
    rated,
    rung,
)
from utopia_nb.games.ghosting.rules.scenes.framing import ARC, SCENARIO, SESSION, scene_closing


@scene_closing.at(3)
def _reach(play: GhostingPlay, level: int) -> None:
    character = play.character
    if level >= SESSION:
        play.update(milestone=True, skill_points=character.skill_points + (level >= SCENARIO))
    if level >= ARC:
        cap = min(20, max(character.skill_cap, max(character.skills.values(), default=0) + 1))
        play.update(extreme=False, new_concept=True, skill_cap=cap)


def _may_change(play: GhostingPlay) -> bool:
    return play.character.milestone


def _use_milestone(play: GhostingPlay) -> None:
    play.require(_may_change(play), "That takes a milestone: one change for each session's end.")
    play.update(milestone=False)


def _skills(play: GhostingPlay) -> list[Option]:
    return skill_options(play.character, SKILLS)


def _set_skills(play: GhostingPlay, ranks: dict[str, int]) -> dict[str, int]:
    character = play.character
    check_body(play, ranks, cyberbody=character.cyberbody)
    return play.update(skills=rated(character.skills | ranks)).skills


@rule("Milestone", timing="any", offered=_may_change)
def swap_skills(
    play: GhostingPlay,
    one: Annotated[SkillName, Input("Swap", _skills)],
    other: Annotated[SkillName, Input("With", _skills)],
) -> None:
    """Swap the ranks of two skills, or replace an Average skill with one you lack."""
    first, second = play.character.rating(one), play.character.rating(other)
    if first == second:
        raise PlayError("Pick two skills of different ranks.")
    _use_milestone(play)
    play.require(
        min(first, second) > 0 or max(first, second) == 1,
        f"Only a skill at {rung(1)} can be replaced with one you lack.",
    )
    _set_skills(play, {one: second, other: first})
    play.remark(f"Milestone: {one} is now {rung(second)}, and {other} {rung(first)}")


def _raisable(play: GhostingPlay) -> str:
    """The best skill that has room to rise."""
    character = play.character
    for skill in sorted(SKILLS, key=character.rating, reverse=True):
        rank = character.rating(skill) + 1
        held_back = skill in BODY_SKILLS and rank > FLESH_CAP and not character.cyberbody
        faults = column_faults(character.skills | {skill: rank})
        if rank <= character.skill_cap and not held_back and not faults:
            return skill
    return ""


@rule("Milestone", title="Raise a skill", timing="any", offered=lambda p: p.character.skill_points)
def raise_skill(
    play: GhostingPlay,
    skill: Annotated[SkillName, Input("Skill", _skills, initial=_raisable)],
    *,
    also: Annotated[tuple[SkillName, ...], Input("And, at the same time", _skills, more=True)] = (),
) -> None:
    """Spend a skill point on a rank. No rank may hold more skills than the one below it."""
    character, raised = play.character, (skill, *also)
    points = character.skill_points
    play.require(points >= len(raised), f"That takes {len(raised)} of your {points} skill points.")
    ranks = {each: character.rating(each) + raised.count(each) for each in raised}
    play.require(
        max(ranks.values()) <= character.skill_cap,
        f"Skills stop at {rung(character.skill_cap)} until a major milestone.",
    )
    faults = column_faults(_set_skills(play, ranks))
    play.require(not faults, " ".join(faults))
    play.update(skill_points=max(0, points - len(raised)))
    play.remark(f"Raised {', '.join(f'{each} to {rung(rank)}' for each, rank in ranks.items())}")


def _held_stunts(play: GhostingPlay) -> list[str]:
    return [*play.character.stunts, *(own.name for own in play.character.own_stunts)]


@rule(
    "Milestone",
    title="Take a stunt",
    timing="any",
    offered=lambda play: _may_change(play) or play.character.slots_used < FREE_STUNTS,
)
def take_stunt(
    play: GhostingPlay,
    stunt: Annotated[
        Name,
        Input("Stunt", lambda p: p.content.names(Stunt), free=True, hint="The book's or yours"),
    ],
    *,
    replacing: Annotated[Line, Input("In place of", _held_stunts, hint="Nothing")] = "",
    skill: Annotated[SkillName | None, Input("My own: +2 with", lambda _: SKILLS)] = None,
    action: Annotated[Action, Input("To")] = "overcome",
    when: Annotated[Line, Input("When", hint="they have never met you")] = "",
) -> None:
    """Fill an empty slot, or at a milestone change a stunt or buy one for 1 refresh.

    For a stunt of your own, give its `skill`, `action` and `when`.
    """
    before, held = play.character, _held_stunts(play)
    dropped = replacing and match(replacing, held, "stunt of yours")
    stunts = [name for name in before.stunts if name != dropped]
    own = [each for each in before.own_stunts if each.name != dropped]
    if skill and when:
        own.append(OwnStunt(name=stunt, skill=skill, action=action, when=when))
    elif skill or when:
        raise PlayError("A stunt of your own needs both a skill and a when.")
    else:
        stunt = play.content.find(Stunt, stunt).name
        stunts.append(stunt)
    if fold(stunt) in (fold(name) for name in held if name != dropped):
        raise PlayError(f"{before.name} already has {stunt}.")
    bought = not dropped and before.slots_used >= FREE_STUNTS
    if dropped or bought:
        _use_milestone(play)
    play.require(not bought or before.refresh > 1, "Refresh cannot go below 1.")
    play.update(stunts=stunts, own_stunts=own, refresh=max(0, before.refresh - bought))
    price = f", in place of {dropped}" if dropped else ", for 1 refresh" * bought
    play.remark(f"New stunt: {stunt}{price}")


@rule(
    "Milestone",
    title="Rename an aspect",
    timing="any",
    offered=lambda play: _may_change(play) or play.character.new_concept,
)
def rename_aspect(
    play: GhostingPlay,
    aspect: Annotated[Line, Input("Aspect", lambda play: play.character.own_aspects)],
    *,
    to: Annotated[Name, Input("Becomes")],
) -> None:
    """Reword one of your five aspects. The high concept waits for a major milestone.

    With `aspect=""` it fills the first that is still blank, at any time.
    """
    character = play.character
    five = [character.high_concept, character.trouble, *character.aspects]
    five += [""] * (2 + OTHER_ASPECTS - len(five))
    place = five.index(match(aspect, five, "aspect of yours"))
    if fold(to) in (fold(name) for name in five if name != five[place]):
        raise PlayError(f"{to!r} is already one of your aspects.")
    if aspect and place:
        _use_milestone(play)
    elif aspect:
        play.require(character.new_concept, "A high concept changes only at a major milestone.")
        play.update(new_concept=False)
    play.remark(f"{five[place]} becomes {to}" if aspect else f"New aspect: {to}")
    five[place] = to
    play.update(high_concept=five[0], trouble=five[1], aspects=list(filter(None, five[2:])))
