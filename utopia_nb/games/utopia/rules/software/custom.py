"""Software of the player's own design: its strength, its bugs, and fixing them."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.effects import Source
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Count, Key, Line, Name
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Stakes, staking
from utopia_nb.games.utopia.rules.rolls.effects import ExtraDice, sourcing
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, dice_landed
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.software.projects import (
    PROGRAMMING,
    Code,
    OwnChallenge,
    begin_project,
    can_program,
    challenge_for,
    check_name,
    programming_roll,
    require_programming,
)

BUG_BITES = 2
"""A bug stops the software on a d6 of this or less."""


class Software(Code):
    """Custom software. Without a skill, its effect is in the story alone."""

    strength: Count = 1
    skill: Key = ""
    effect: Line = ""
    when: Line = ""

    @property
    def reliability(self) -> float:
        """The chance that no bug stops it."""
        return (1 - BUG_BITES / 6) ** self.bugs


def software(play: UtopiaPlay) -> list[Software]:
    """The character's custom software, finished or not."""
    return [each for each in play.mine(Software) if not each.is_ai]


def _buggy(play: UtopiaPlay) -> list[str]:
    return [each.name for each in software(play) if each.finished and each.bugs]


@rule("Skill actions", title="Program Software", offered=can_program)
def program_software(
    play: UtopiaPlay,
    name: Annotated[Name, Input("Name", hint="Bloodhound")],
    *,
    effect: Annotated[Line, Input("What it does", hint="trawls the net for a face")] = "",
    skill: Annotated[SkillName | None, Input("Adds its dice to", lambda _: SKILLS)] = None,
    strength: Annotated[int, Field(ge=1, le=10), Input("Strength")] = 1,
    when: Annotated[Line, Input("Only when", hint="searching online", more=True)] = "",
) -> None:
    """Begin your own software. Each level of strength gives 1d6, takes a success with Write code,
    and adds 2d6 to the difficulty.

    With no `skill` it works in the story alone. With `when`, it is offered on that skill's rolls
    instead of always joining them.
    """
    require_programming(play)
    check_name(play, name)
    level = play.character.skills[PROGRAMMING]
    play.require(
        strength <= max(level, 1),
        f"Strength can be no higher than {PROGRAMMING}, which is {level}.",
    )
    design = {"effect": effect, "skill": skill or "", "when": when, "strength": strength}
    code = play.create(Software, name=name, difficulty_d6=2 * strength, **design)
    begin_project(play, code, strength)


@rule("Skill actions", title="Fix a bug", offered=_buggy)
def fix_bug(
    play: UtopiaPlay, name: Annotated[Name, Input("In", _buggy)], *, how: OwnChallenge
) -> None:
    """Take one bug out of your software, at the difficulty of writing it."""
    require_programming(play)
    code = play.named(Software, name, software(play))
    if code.name not in _buggy(play):
        raise PlayError(f"{code.name} {'has no bugs' if code.finished else 'is not finished'}.")
    challenge = challenge_for(play, code) or begin_project(play, code, 1)
    programming_roll(play, "Fix a Bug", code, challenge, how)


@sourcing.at(5)
def _running(play: UtopiaPlay) -> Iterable[Source]:
    for each in software(play):
        if each.finished and each.skill:
            dice = ExtraDice(d6=each.strength, on=(each.skill,), when=each.when)
            yield Source(each.name, (dice,), each.id)


def _at_risk(play: UtopiaPlay, stakes: Stakes) -> list[Software]:
    found = (play.state.find(Software, each.source.id) for each in stakes.used)
    return [each for each in found if each and each.bugs]


@staking.at(2)
@solvable
def _allow_for_bugs(play: UtopiaPlay, stakes: Stakes) -> None:
    for each in _at_risk(play, stakes):
        stakes.pool.unreliable[each.name] = each.reliability


@dice_landed.at(-10)
@solvable
def _check_bugs(attempt: Attempt) -> None:
    play = attempt.play
    for each in _at_risk(play, attempt.stakes):
        if min(play.roll("bugs", [6] * each.bugs)) <= BUG_BITES:
            attempt.revise(dice=tuple(die for die in attempt.roll.dice if die[2] != each.name))
            play.remark(f"{each.name} crashes, and its dice do not count", "effect")
