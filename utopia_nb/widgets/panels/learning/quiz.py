"""A lesson's questions: the learner predicts, and the rules play it out."""

import json
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_jsonable_python

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.records import Note
from utopia_nb.core.storage.disk import put
from utopia_nb.story.diary.as_html import note_html
from utopia_nb.story.reference.articles import Reason
from utopia_nb.story.reference.why import Why, why
from utopia_nb.story.templating import render
from utopia_nb.widgets.dice.rolled import roll_html
from utopia_nb.widgets.panels.learning.course import LessonScript, scripts, series
from utopia_nb.widgets.panels.learning.sandbox import perform, staged
from utopia_nb.widgets.ui_state import ScreenState, UiState

_ANSWERS = "answers.json"


@dataclass
class Solution:
    """What happened when a question was played."""

    right: str
    why: Why
    notes: list[Note]


class Solved(NamedTuple):
    """A prediction, beside what happened."""

    answer: str
    right: str
    rolls: list[tuple[Markup, list[Reason]]]
    notes: list[Markup]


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


class Quiz:
    """The view of a lesson's questions, which come one at a time."""

    def __init__(self, script: LessonScript, notebooks: Path) -> None:
        self.script, self.notebooks = script, notebooks
        self.ui = UiState([ScreenState])
        self.notice = ""

    def render(self) -> str:
        """The questions answered, the next one, and the way on."""
        script, lessons = self.script, series(self.script.game)
        answers = answers_to(script, self.notebooks)
        solved = [self._solved(number, answer) for number, answer in enumerate(answers)]
        return render(
            "widgets/panels/learning/quiz.html",
            problem=self.notice,
            name=script.name,
            total=len(script.questions),
            asked=zip_longest(script.questions[: len(solved) + 1], solved),
            begun=bool(solved),
            finished=len(solved) == len(script.questions),
            score=sum(each.answer == each.right for each in solved),
            following=next(iter(lessons[lessons.index(script) + 1 :]), None),
        )

    def _solved(self, number: int, answer: str) -> Solved:
        solution, game = solve(self.script.name, number), self.script.game
        rolls = [(roll_html(game, note), reasons) for note, reasons in solution.why.results[:1]]
        return Solved(answer, solution.right, rolls, [note_html(game, n) for n in solution.notes])

    def handle(self, message: dict[str, Any]) -> dict[str, Any]:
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
        try:
            put(self.script.sandbox(self.notebooks) / _ANSWERS, json.dumps(answers).encode())
        except PlayError as error:
            self.notice = str(error)
