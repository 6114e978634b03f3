"""An index of what Python calls have left in a save.

A *position* is a number of steps: the campaign as it stood when it had that many.
"""

from collections import defaultdict
from typing import Literal, NamedTuple

from utopia_nb.core.runs.bookmarks import Bookmarks
from utopia_nb.core.state.cache import cached, forever
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Step


class Change(NamedTuple):
    """A step that changed an action."""

    position: int
    kind: str
    """`play`, `answer`, `undo` or `redo`."""
    by: Literal["click", "call", "format 1 call"]


class Recorded:
    """Where each call, answer, undo and cell stands in the save. Actions are given by id."""

    def __init__(self) -> None:
        self.positions: dict[str, int] = {}
        """The position after each step, by its id."""
        self.calls: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        """The steps that were recorded under a call's key, by the print of their arguments."""
        self.changes: defaultdict[str, list[Change]] = defaultdict(list)
        self.answers: defaultdict[str, list[int]] = defaultdict(list)
        """The position after each of an action's answers."""
        self.given: dict[tuple[str, str], int] = {}
        """The position after an entry was first given a text or a flag, by its fingerprint."""
        self.withheld: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        """A shared copy's unclaimed actions that lost their call, by rule and chapter."""
        self.claimed: dict[tuple[str, str, int | None], str] = {}
        """The withheld action that each call has been answered with."""
        self.withheld_entries: set[str] = set()
        self.withheld_places: dict[tuple[str, int, int], int] = {}
        self.bookmarks = Bookmarks()
        self._read = 0

    def catch_up(self, history: History) -> None:
        """Read the steps that are new."""
        for step in history.steps[self._read :]:
            self._read += 1
            self._take(step, self._read)

    def stood(self, action: str, position: int) -> bool:
        """Whether an action had been played, and was not undone, at a position."""
        earlier = (each for each in reversed(self.changes[action]) if each.position <= position)
        return next((each.kind != "undo" for each in earlier), False)

    def _take(self, step: Step, position: int) -> None:
        kind, step_id = step["step"], str(step["id"])
        self.positions[step_id] = position
        if "cells" in step:
            self.bookmarks.take(step["cells"], self.positions, position)
        if "call" in step:
            prints = self.calls[str(step["call"])]
            prints.setdefault(str(step.get("print", "")), []).append(step_id)
        if kind in ("play", "answer", "undo", "redo"):
            self._take_change(step, step_id if kind == "play" else step["action"], position)
        elif kind == "write":
            for given in step.get("given", ()):
                self.given.setdefault((step["entry"], given), position)
        if step.get("withheld"):
            self._take_withheld(step, position)

    def _take_change(self, step: Step, action: str, position: int) -> None:
        called = "call" in step or step.get("withheld")
        change = Change(
            position,
            step["step"],
            "call" if "nth" in step else "format 1 call" if called else "click",
        )
        self.changes[action].append(change)
        self.answers[action] += [position] * len(step.get("answers", ()))
        if "replaces" in step:
            self.changes[step["replaces"]].append(Change(position, "undo", "click"))

    def _take_withheld(self, step: Step, position: int) -> None:
        if step["step"] == "play" and "replaces" not in step:
            self.withheld[step["rule"], step["chapter"]].append(step["id"])
        elif step["step"] == "write":
            self.withheld_entries.add(step["entry"])
        elif step["step"] == "arrange":
            for node, (x, y) in step["positions"].items():
                self.withheld_places.setdefault((node, int(x), int(y)), position)


@cached(forever)
def _index(_: History) -> Recorded:
    return Recorded()


def recorded(history: History) -> Recorded:
    """A campaign's index of calls, brought up to date."""
    index = _index(history)
    index.catch_up(history)
    return index
