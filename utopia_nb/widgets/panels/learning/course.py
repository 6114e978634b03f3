"""The lessons and the guided first week, as `data/lessons` describes them."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from utopia_nb.core.content.entries import Data
from utopia_nb.core.names import match
from utopia_nb.core.shipped import shipped

NOTEBOOKS = "learn"
SANDBOXES = ".sandbox"


class Call(Data):
    """An action that a script plays. Any choice that `choose` has no answer for is suggested."""

    do: str
    args: dict[str, Any] = Field(default_factory=dict)
    dice: tuple[int, ...] = ()
    choose: tuple[str, ...] = ()
    then: tuple[int, ...] = ()
    """The dice that follow its first choice."""


class Step(Data):
    """One thing for the learner to do. It is done once every condition that it sets holds."""

    say: str
    points: str = ""
    """The `data-key` of what to light up."""
    button: str = ""
    sets: dict[str, Any] = Field(default_factory=dict)
    """What the button opens and fills in."""
    played: tuple[str, ...] = ()
    """Any one of these actions."""
    given: str = ""
    """An argument that the action must have had, as `name` or `name=value`."""
    chose: str = ""
    opened: tuple[str, ...] = ()
    """Keys of the screen's `ui`, as `key` or `key=value`. Any one will do."""
    stages: tuple[str, ...] = ()
    wrote: bool = False

    @property
    def only_read(self) -> bool:
        """Whether there is nothing to do but read it."""
        return not (self.played or self.opened or self.stages or self.wrote)


class Guide(Data):
    """The coaching of a game's first chapter, and what to say of each kind of choice."""

    steps: tuple[Step, ...]
    choices: dict[str, str]


class Question(Data):
    """A prediction. The right option is whichever the rules produce from `calls`."""

    ask: str
    calls: tuple[Call, ...]
    read: str
    """The newest record of a kind, and the way to a value in it: `character.wounds.0.severity`."""
    options: dict[str, Any]
    """What each button says, and the value that it predicts."""
    why: str


class LessonScript(Data):
    """One lesson."""

    stem: str
    """Its file's name and its notebook's, such as `01-dice`."""
    title: str
    about: str
    minutes: int
    game: str
    start: dict[str, Any] = Field(default_factory=dict)
    """What `Campaign.start` would be given."""
    setup: tuple[Call, ...] = ()
    steps: tuple[Step, ...] = ()
    questions: tuple[Question, ...]

    @property
    def name(self) -> str:
        """What its cells call it."""
        return self.stem.partition("-")[2]

    @property
    def notebook(self) -> str:
        """Its notebook's file name."""
        return f"{self.stem}.ipynb"

    def sandbox(self, notebooks: Path) -> Path:
        """The folder that it keeps its files in, hidden beside the notebooks."""
        return notebooks / SANDBOXES / self.name


@cache
def scripts() -> dict[str, LessonScript]:
    """Every lesson by name, in order."""
    paths = sorted((shipped("data") / "lessons").glob("*.toml"))
    loaded = (
        LessonScript(stem=path.stem, **tomllib.loads(path.read_text("utf-8"))) for path in paths
    )
    return {script.name: script for script in loaded}


def script_named(name: str) -> LessonScript:
    """The lesson with this name."""
    return scripts()[match(str(name), scripts(), "lesson")]


def series(game: str) -> list[LessonScript]:
    """The lessons of one game, in order."""
    return [script for script in scripts().values() if script.game == game]


@cache
def guide_for(game: str) -> Guide:
    """A game's guided first chapter. A game from another package has none."""
    path = shipped("data") / "lessons" / "guides" / f"{game}.toml"
    if not path.exists():
        return Guide(steps=(), choices={})
    return Guide(**tomllib.loads(path.read_text("utf-8")))
