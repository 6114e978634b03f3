"""Challenges: several tasks, each an overcome with a different skill. Assassination is one."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Key, Line, Name, Named, first_called
from utopia_nb.games.ghosting.rules.characters.figures import Npc
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.conflict.stress import take_out
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import every_skill, overcome_at, rivals
from utopia_nb.games.ghosting.rules.rolls.checks import How, Side
from utopia_nb.games.ghosting.rules.rolls.skills import Rating, rung, skill_named
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.dial import is_alive
from utopia_nb.story.world.newcomers import typed_foe

KILL_SHOT = 3
KILL = "The kill"
METHODS = {"sniping": "Shoot", "poison": "Bio", "accident": "Tech", "blade": "Fight"}


class Step(BaseModel):
    """One task of a challenge."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: Name
    opposition: Rating
    skill: Key = ""
    """What it was rolled with, or before that, what is suggested."""
    verdict: Key = ""
    achieved: bool = False


class Challenge(Named):
    """The challenge in progress."""

    kind = "fate challenge"
    steps: Annotated[tuple[Step, ...], Field(max_length=10)]
    mark: Key = ""
    """The id of an assassination's target."""

    @property
    def left(self) -> list[Step]:
        """The tasks that have yet to be rolled."""
        return [step for step in self.steps if not step.verdict]


def running_challenge(play: GhostingPlay) -> Challenge | None:
    """The challenge in progress, if there is one."""
    return next(iter(play.state.all(Challenge)), None)


def _challenge(play: GhostingPlay) -> Challenge:
    if found := running_challenge(play):
        return found
    raise PlayError("There is no challenge. Start one first, with challenge(...).")


def _open(play: GhostingPlay, name: str, steps: list[Step], mark: str = "") -> None:
    if running := running_challenge(play):
        raise PlayError(f"{running.name} is still open. Finish it, or use abandon_challenge.")
    play.create(Challenge, name=name, steps=steps, mark=mark)
    play.remark(f"Challenge: {name}", "effect")


@rule("Set pieces", title="Start a challenge", offered=lambda play: not running_challenge(play))
def challenge(
    play: GhostingPlay,
    name: Annotated[Name, Input("What is it", hint="Get out of the tower")],
    *,
    tasks: Annotated[
        tuple[Name, ...], Input("Tasks, with commas between", hint="Kill the alarm, Hold the door")
    ],
    opposition: Annotated[Rating, Input("Opposition")] = 2,
) -> None:
    """Something too big for one roll: an overcome for each task, each with its own skill."""
    if not 2 <= len({fold(each) for each in tasks}) == len(tasks) <= 10:
        raise PlayError("A challenge has from 2 to 10 different tasks.")
    _open(play, name, [Step(name=each, opposition=opposition) for each in tasks])


def _marks(play: GhostingPlay) -> list[str]:
    return [option.label for option in rivals(play)]


@rule("Set pieces", offered=lambda play: not running_challenge(play) and not current(play))
def assassinate(
    play: GhostingPlay,
    target: Annotated[Name, Input("Target", _marks, free=True, hint="Anyone")],
    *,
    method: Annotated[Literal["sniping", "poison", "accident", "blade"], Input("How")] = "sniping",
    opposition: Annotated[Rating, Input("Opposition to the kill")] = KILL_SHOT,
) -> None:
    """A challenge of planning, the kill and the escape, against someone who cannot fight back."""
    play.require(not current(play), "A target who can fight back makes it a conflict: attack.")
    if method == "sniping":
        play.require(opposition >= KILL_SHOT, f"A kill shot starts at {rung(KILL_SHOT)}.")
    mark = first_called(target, play.state.all(Npc))
    if not mark and is_alive(play):
        mark = play.state.get(Npc, typed_foe(play, target, 1).id)
    steps = [
        Step(name="The plan", opposition=2, skill="Investigate"),
        Step(name=KILL, opposition=opposition, skill=METHODS[method]),
        Step(name="The escape", opposition=2, skill="Sneak"),
    ]
    _open(play, f"Assassinate {mark.name if mark else target}", steps, mark.id if mark else "")


def _suggested(play: GhostingPlay) -> str:
    """The next task's own skill, or else the best that has not been used."""
    running = running_challenge(play)
    if not running:
        return ""
    used = [step.skill for step in running.steps if step.verdict]
    fresh = (skill for skill in play.character.skills if skill not in used)
    return running.left[0].skill or max(fresh, key=play.character.rating, default="")


@rule(title="Roll the task", tags=["under fate challenge"])
def tackle(
    play: GhostingPlay,
    task: Annotated[Line, Input(hidden=True)] = "",
    *,
    skill: Annotated[Name, Input("Skill", every_skill, initial=_suggested)],
    opposition: Annotated[Rating | None, Input("A different opposition", more=True)] = None,
    how: How,
) -> None:
    """Roll one task of the challenge; by default, the next."""
    running, skill = _challenge(play), skill_named(skill)
    left = {step.name: step for step in running.left}
    step = left[match(task, left, "open task")] if task else running.left[0]
    play.require(
        all(done.skill != skill for done in running.steps if done.verdict),
        f"{skill} has had its turn in this challenge. Each task takes a different skill.",
    )
    rating = step.opposition if opposition is None else opposition
    roll = overcome_at(play, step.name, Side(play.character, skill), rating, how)
    rolled = {"skill": skill, "verdict": roll.verdict, "achieved": roll.achieved}
    steps = [each.model_copy(update=rolled) if each == step else each for each in running.steps]
    running, mark = play.change(running, steps=steps), play.state.find(Npc, running.mark)
    if mark and step.name == KILL:
        record_deed(play, mark.id, "fought", "an assassination")
    if mark and step.name == KILL and roll.achieved:
        take_out(play, mark)
        if is_alive(play):
            play.change(mark, dead=True)
    if not running.left:
        _close(play, running)


def _close(play: GhostingPlay, running: Challenge) -> None:
    play.remove(running)
    done = sum(step.achieved for step in running.steps)
    play.remark(f"{running.name}: {done} of {len(running.steps)} tasks done")


@rule()
def abandon_challenge(play: GhostingPlay) -> None:
    """Leave the rest of the challenge undone."""
    _close(play, _challenge(play))
