"""What AIs and custom software share: each is written as a skill challenge, a roll a week."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Count, Key, Name, Named
from utopia_nb.games.utopia.rules.gear.items import ItemEntry
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.challenges import (
    Challenge,
    challenge_abandoned,
    challenge_completed,
    open_challenge,
    under_way,
)
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS

PROGRAMMING = "software programming"
_DICE_LABELS = ("base", "advantage", "bravado")


class Code(Named):
    """An AI or a piece of custom software."""

    kind = "code"
    is_ai: bool = False
    finished: bool = False
    difficulty_d6: Count = 0
    """The d6s in the difficulty of writing it."""
    bugs: Count = 0


class OwnChallenge(How):
    """What the player brings to a roll that already belongs to a challenge."""

    challenge: Annotated[Key, Field(max_length=0), Input(hidden=True)] = ""


def can_program(play: UtopiaPlay) -> bool:
    """Whether the character is trained in software programming."""
    return play.character.skills[PROGRAMMING] > 0


def require_programming(play: UtopiaPlay) -> None:
    """Refuse the untrained."""
    play.require(can_program(play), f"That needs training in {PROGRAMMING}.")


def check_name(play: UtopiaPlay, name: str) -> None:
    """A name labels dice, so it must not be mistaken for anything else that does."""
    character = play.character
    taken = [*SKILLS, *_DICE_LABELS, *character.knowledge, *character.abilities]
    taken += [code.name for code in play.mine(Code)]
    if fold(name) in map(fold, taken) or play.content.get(ItemEntry, name):
        raise PlayError(f"Something else is already called {name!r}. Choose another name.")


def challenge_for(play: UtopiaPlay, code: Code) -> Challenge | None:
    """The challenge of writing it, or of fixing one of its bugs."""
    return under_way(play, code.id)


def begin_project(play: UtopiaPlay, code: Code, complexity: int) -> Challenge:
    """Open the challenge of writing it or, once it is finished, of fixing a bug."""
    return open_challenge(
        play,
        f"{'Debug' if code.finished else 'Program'} {code.name}",
        skill=PROGRAMMING,
        complexity=complexity,
        purpose=code.id,
        bravado=not code.finished,
        rule="fix_bug" if code.finished else "write_code",
        own_complications=not code.is_ai,
    )


def programming_roll(
    play: UtopiaPlay, action: str, code: Code, challenge: Challenge, how: How
) -> None:
    """Roll towards the code's challenge. In software, a complication is a bug."""

    def add_bug() -> None:
        play.change(code, bugs=code.bugs + 1)
        play.remark(f"A bug creeps into {code.name}", "effect")

    against = rolled_difficulty(code.difficulty_d6, "AI" if code.is_ai else "strength")
    complicate = None if code.is_ai else add_bug
    check = Check(action, PROGRAMMING, against, code.name, complicate=complicate)
    skill_roll(play, check, how.towards(challenge))


def unfinished(play: UtopiaPlay) -> list[str]:
    """The names of the AIs and software still being written."""
    return [code.name for code in play.mine(Code) if not code.finished]


@rule("Skill actions", offered=unfinished)
def write_code(
    play: UtopiaPlay, project: Annotated[Name, Input("Project", unfinished)], *, how: OwnChallenge
) -> None:
    """Make this week's roll towards an AI or a piece of software that you have begun."""
    require_programming(play)
    code = play.named(Code, project, play.mine(Code))
    challenge = challenge_for(play, code)
    if code.finished or challenge is None:
        raise PlayError(f"{code.name} is finished. There is nothing more to write.")
    programming_roll(play, "Write Code", code, challenge, how)


@rule(timing="any")
def delete_code(play: UtopiaPlay, name: Name) -> None:
    """Delete an AI or a piece of custom software, finished or not."""
    code = play.named(Code, name, play.mine(Code))
    if challenge := challenge_for(play, code):
        play.remove(challenge)
    play.remove(code)
    play.remark(f"{code.name} is deleted.")


@challenge_completed.at(2)
def _finish(play: UtopiaPlay, challenge: Challenge) -> None:
    code = play.state.find(Code, challenge.purpose)
    if code and code.finished:
        play.change(code, bugs=max(0, code.bugs - 1))
        play.remark(f"One bug fewer in {code.name}", "effect")
    elif code:
        play.change(code, finished=True)
        play.remark(f"{code.name} {'wakes up' if code.is_ai else 'is ready to run'}.")


@challenge_abandoned.join
def _scrap(play: UtopiaPlay, challenge: Challenge) -> None:
    code = play.state.find(Code, challenge.purpose)
    if code and not code.finished:
        play.remove(code)
