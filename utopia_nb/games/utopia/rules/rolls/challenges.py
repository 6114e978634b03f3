"""Skill challenges: tasks that take several successes, at most one roll a week."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Count, Key, Name, Named, Words
from utopia_nb.games.utopia.rules.characters.money import gain_bravado
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.story.oracle.complications import owe_complication


class Challenge(Named):
    """A skill challenge under way."""

    kind = "challenge"
    skill: Key
    complexity: Count
    progress: Count = 0
    last_rolled: int = 0
    """The week of its latest roll."""
    purpose: Words = ""
    """What started it, for a rule that must know when its own challenge is completed."""
    bravado: bool = True
    """Whether completing it earns bravado."""
    rule: Key = ""
    """The only rule whose rolls count, for a challenge with a difficulty of its own."""
    own_complications: bool = False
    """Its rule says what a complication does, so none makes it harder."""


challenge_completed: Hook[[UtopiaPlay, Challenge], None] = Hook()
challenge_abandoned: Hook[[UtopiaPlay, Challenge], None] = Hook()


@rule("Goals", title="Start a skill challenge", timing="any")
def start_challenge(
    play: UtopiaPlay,
    name: Annotated[Name, Input("Task", hint="Cure the outbreak")],
    *,
    skill: Annotated[SkillName, Input("Skill", lambda _: SKILLS)],
    complexity: Annotated[int, Field(ge=1, le=99), Input("Successes needed")] = 3,
) -> None:
    """Set up a task too big for one roll. Rolls with its skill can then count towards it."""
    open_challenge(play, name, skill=skill, complexity=complexity)


def open_challenge(
    play: UtopiaPlay, name: str, *, skill: str, complexity: int, **terms: str | bool
) -> Challenge:
    """Begin a challenge, with any of its other fields as `terms`.

    A roll counts towards it when its `How.challenge` names it.
    """
    if any(fold(each.name) == fold(name) for each in play.mine(Challenge)):
        raise PlayError(f"The challenge {name!r} is already under way. Finish or abandon it first.")
    play.remark(f"Skill challenge: {name} ({skill}, complexity {complexity}).")
    return play.create(Challenge, name=name, skill=skill, complexity=complexity, **terms)


def under_way(play: UtopiaPlay, purpose: str) -> Challenge | None:
    """The character's challenge with this purpose."""
    return next((each for each in play.mine(Challenge) if each.purpose == purpose), None)


@rule(timing="any")
def abandon_challenge(play: UtopiaPlay, challenge: Name) -> None:
    """Give up a skill challenge."""
    dropped = play.named(Challenge, challenge, play.mine(Challenge))
    play.remove(dropped)
    play.remark(f"Challenge abandoned: {dropped.name}.")
    challenge_abandoned(play, dropped)


def enter_challenge(play: UtopiaPlay, name: str, skill: str) -> Challenge:
    """Check that a roll may count towards a challenge, and use up its roll for the week."""
    challenge = play.named(Challenge, name, play.mine(Challenge))
    play.require(skill == challenge.skill, f"{challenge.name!r} advances with {challenge.skill}.")
    play.require(
        challenge.rule in ("", play.recorder.action.rule),
        f"{challenge.name!r} advances only with its own action, {challenge.rule}.",
    )
    play.require(
        challenge.last_rolled != play.chapter, f"{challenge.name!r} has had its roll for this week."
    )
    return play.change(challenge, last_rolled=play.chapter)


def advance_challenge(
    play: UtopiaPlay, challenge: Challenge, *, success: bool, complication: bool
) -> None:
    """Count a roll, apply its complication, and then see whether the challenge is complete."""
    progress, complexity = challenge.progress + success, challenge.complexity
    if complication:
        offers = [
            Option(name="setback", hint="Lose one success."),
            Option(name="obstacle", hint="Something new must be dealt with first."),
            Option(name="harder", hint="One more success is needed."),
        ]
        match play.ask("challenge", f"A complication hits {challenge.name!r}. How?", offers):
            case "setback":
                progress = max(0, progress - 1)
            case "harder":
                complexity += 1
            case _:
                owe_complication(play, f"An obstacle in the way of {challenge.name}")
    challenge = play.change(challenge, progress=progress, complexity=complexity)
    play.remark(f"{challenge.name}: {progress} of {complexity}", "effect")
    if progress >= complexity:
        play.remove(challenge)
        play.remark(f"Challenge complete: {challenge.name}.")
        if challenge.bravado:
            gain_bravado(play, "challenge")
        challenge_completed(play, challenge)
