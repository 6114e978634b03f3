"""A lesson's questions: the learner predicts, and the rules play it out."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from utopia_nb.core.state.records import Note
from utopia_nb.core.storage.disk import put
from utopia_nb.story.diary.as_html import note_html
from utopia_nb.story.reference.why import Why, why
from utopia_nb.story.templating import render
from utopia_nb.widgets.dice.rolled import roll_html
from utopia_nb.widgets.panels.learning.course import LessonScript, scripts, series
from utopia_nb.widgets.panels.learning.sandbox import perform, staged
from utopia_nb.widgets.parts import Intent, Reply
from utopia_nb.widgets.view import View

_ANSWERS = "answers.json"


@dataclass
class Solution:
    """What happened when a question was played."""

    right: str
    why: Why
    notes: list[Note]


@cache
def solve(lesson: str, number: int) -> Solution:
    """Play a question on a fresh campaign. Of several chances, the nearest is the right one."""
    script = scripts()[lesson]
    question = script.questions[number]
    session = staged(script, f"{lesson} {number}")
    last = perform(session, question.calls)[-1]
    state, (kind, *path) = session.history.state, question.read.split(".")
    value: Any = state.all(session.game.model(kind))[-1]
    for name in path:
        value = _follow(value, name)
    value, options = to_jsonable_python(value), question.options
    if isinstance(value, float):
        right = min(options, key=lambda label: abs(options[label] - value))
    else:
        [right] = (label for label, predicted in options.items() if predicted == value)
    noted = (
        state.find(Note, each.fact["id"]) for each in last.facts if each.fact["fact"] == "noted"
    )
    return Solution(right, why(session, last), [note for note in noted if note])


def _follow(value: Any, name: str) -> Any:
    if name == "size":
        return len(value)
    if isinstance(value, dict):
        return value[name]
    return value[int(name)] if name.lstrip("-").isdecimal() else getattr(value, name)


def answers_to(script: LessonScript, notebooks: Path) -> list[str]:
    """The learner's predictions so far. A file that does not hold any counts as none."""
    try:
        stored = (script.sandbox(notebooks) / _ANSWERS).read_bytes()
        return TypeAdapter(list[str]).validate_json(stored)[: len(script.questions)]
    except (OSError, ValidationError):
        return []


class Quiz(View):
    """The view of a lesson's questions, which come one at a time."""

    def __init__(
        self, script: LessonScript, notebooks: Path, lessons: list[LessonScript] | None = None
    ) -> None:
        """It leads on to the next of the `lessons`, which by default are all of them."""
        self.script, self.notebooks = script, notebooks
        self._lessons = [each for each in series(script.game) if each in (lessons or [each])]
        super().__init__()

    def render(self) -> str:
        """The questions answered, the next one, and the way on."""
        script, lessons = self.script, self._lessons
        answers = answers_to(script, self.notebooks)
        solved = [solve(script.name, number) for number in range(len(answers))]
        return render(
            "widgets/panels/learning/quiz.html",
            problem=self.notice,
            name=script.name,
            game=script.game,
            roll_html=roll_html,
            note_html=note_html,
            total=len(script.questions),
            asked=zip_longest(script.questions[: len(solved) + 1], answers, solved),
            begun=bool(solved),
            finished=len(solved) == len(script.questions),
            score=sum(answer == each.right for answer, each in zip(answers, solved, strict=True)),
            following=next(iter(lessons[lessons.index(script) + 1 :]), None),
        )

    def answer(self, message: Intent) -> Reply:
        """Take a prediction, forget them all, or name a notebook for the browser to open."""
        if message["do"] == "open":
            return {"open": message["notebook"]}
        if message["do"] == "leave":
            return {"open": "../start.ipynb", "wake": True}  # Afresh, so that it ticks this.
        answers = answers_to(self.script, self.notebooks)
        if message["do"] == "predict" and message["question"] == len(answers):
            self._keep([*answers, message["option"]])
        elif message["do"] == "forget":
            self._keep([])
        return {}

    def _keep(self, answers: list[str]) -> None:
        self.notice = ""
        put(self.script.sandbox(self.notebooks) / _ANSWERS, json.dumps(answers).encode())
