"""The coach: one line that says what to do next, in a lesson or a campaign's first chapter."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import NonNegativeInt

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.state.history import Action
from utopia_nb.core.storage.save import unwritable
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.learning.course import Step, guide_for
from utopia_nb.widgets.panels.learning.sandbox import SandboxScreen, reset
from utopia_nb.widgets.parts import Intent, intent, part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

GUIDE_OFF = ".guide-off"
"""While this file is beside the saves, none of them is guided. It is no part of any campaign."""
_LESSON_DONE = "**Done.** Play on if you like, or scroll down to the questions."
_GUIDE_DONE = "That is the whole loop. The story is yours."


class CoachState(PanelState, name="coach", shared=True):
    """The coach's line."""

    step: NonNegativeInt = 0
    """How far the guide has come. A lesson keeps this in its folder."""
    starting_over: bool = False
    """Whether it is asking if they really mean to."""


def _switch(screen: Screen) -> Path:
    return screen.session.save.path.with_name(GUIDE_OFF)


def can_guide(screen: Screen) -> bool:
    """Whether this is the first chapter of a real campaign, still in play."""
    first = screen.number == screen.session.calendar.chapter == 1
    real = screen.view == "chapter" and not isinstance(screen, SandboxScreen)
    return first and real and bool(guide_for(screen.session.game.name).steps)


def guided(screen: Screen) -> bool:
    """Whether the guide is showing."""
    return can_guide(screen) and not _switch(screen).exists()


def _steps(screen: Screen) -> Sequence[Step]:
    if isinstance(screen, SandboxScreen):
        return screen.script.steps if screen.view == "chapter" else ()
    return guide_for(screen.session.game.name).steps if guided(screen) else ()


def _progress(screen: Screen) -> SandboxScreen | CoachState:
    return screen if isinstance(screen, SandboxScreen) else screen.ui.of(CoachState)


def _counts(step: Step, action: Action) -> bool:
    name, _, value = step.given.partition("=")
    argument = action.wordings.resolved(action.opening["args"]).get(name)
    given = argument == value if value else not name or argument not in (None, "0", 0, False)
    chose = not step.chose or any(step.chose in answer.option for answer in action.answers)
    return action.rule in step.played and given and chose


def _done(step: Step, screen: Screen) -> bool:
    history, met = screen.session.history, []
    if step.played:
        met.append(any(_counts(step, action) for action in history.played))
    if step.opened:
        opened = screen.ui.changed()
        wanted = (each.partition("=") for each in step.opened)
        met.append(any(opened.get(k) == v if v else opened.get(k) for k, _, v in wanted))
    if step.stages:
        met.append(screen.stage in step.stages)
    if step.wrote:
        met.append(any(entry.text for entry in history.prose.chapters[screen.number]))
    return bool(met) and all(met)


@part("builder", order=0, shown=_steps)
@part("status", order=0, shown=_steps)
def coach(screen: Screen) -> str:
    """The first step not yet done or skipped. A waiting choice gets a word of its own first."""
    steps, at = _steps(screen), _progress(screen).step
    while at < len(steps) and _done(steps[at], screen):
        at += 1
        with suppress(PlayError):  # A folder that cannot be written must not hide the lesson.
            _progress(screen).step = at
    step = steps[at] if at < len(steps) else None
    waiting, guide = screen.session.history.waiting, guide_for(screen.session.game.name)
    prompt = waiting.prompt if waiting and not (step and step.chose) else None
    aside, lesson = prompt and guide.choices.get(prompt.topic), isinstance(screen, SandboxScreen)
    return render(
        "widgets/panels/learning/coach.html",
        step=None if aside else step,
        says=aside or (step.say if step else _LESSON_DONE if lesson else _GUIDE_DONE),
        number=min(at + 1, len(steps)),
        total=len(steps),
        finished=not step,
        lesson=lesson,
        starting_over=screen.ui.of(CoachState).starting_over,
        place=fingerprint(str(screen.session.save.path)),
    )


@intent
def skip_step(screen: Screen, message: Intent) -> None:
    """Go on from a step without doing it."""
    _progress(screen).step = message["number"]


@intent
def guide(screen: Screen, message: Intent) -> None:
    """Dismiss the guide for every campaign in the folder, or bring it back."""
    try:
        if message["on"]:
            _switch(screen).unlink(missing_ok=True)
            screen.ui.change({"tab": "", "coach.step": 0})
        else:
            _switch(screen).touch()
    except OSError as error:
        raise unwritable(_switch(screen), error) from None


@intent
def start_over(screen: Screen, _: Intent) -> None:
    """Put a sandbox back as its lesson opens. It does nothing to a real campaign."""
    if isinstance(screen, SandboxScreen):
        with screen.session.transaction():
            reset(screen.script, screen.session.save.path)
        screen.session.refresh()
        screen.ui.clear()
