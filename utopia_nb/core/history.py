"""A campaign folded from its steps. Folding consults neither rules nor content."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from utopia_nb.core.changes import Changes
from utopia_nb.core.dice import Rolled, Streams
from utopia_nb.core.errors import PlayError
from utopia_nb.core.prompts import Prompt
from utopia_nb.core.prose import Prose
from utopia_nb.core.records import LAST_CHAPTER
from utopia_nb.core.state import Dated, State
from utopia_nb.core.storage.save import Step

FOLD_ERRORS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What folding something that is not a step raises."""


class Answer(NamedTuple):
    """An answer, the topic of its prompt, and its place in the campaign's order."""

    topic: str
    option: str
    order: int
    forced: bool


@dataclass(eq=False, slots=True)
class Action:
    """One run of a rule, from its first step to its last answer. It is the unit of undo."""

    id: str
    rule: str
    chapter: int
    who: str | None
    opening: Step
    """The step that began it, which holds its arguments."""
    order: int
    rolls: list[Rolled] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    facts: list[Dated] = field(default_factory=list)
    asked: dict[str, Any] | None = None
    undone: bool = False

    @property
    def prompt(self) -> Prompt | None:
        """The choice that it is waiting for."""
        try:
            return Prompt.model_validate(self.asked) if self.asked and not self.undone else None
        except ValidationError:
            raise PlayError("The waiting choice is damaged in the save. Undo its action.") from None

    @property
    def title(self) -> str:
        """What to call it in a message."""
        return self.rule.replace("_", " ")


class History:
    """The state, prose, dice and actions that a save's steps add up to."""

    def __init__(self, header: Step) -> None:
        self.header = header
        self.steps: list[Step] = []
        """Every step as it was folded, so that a re-run cell can be shown an earlier state."""
        self.id = str(header["id"])
        self.game = str(header["game"])
        self.head = self.id
        """The id of the latest step."""
        self.moved = self.id
        """The id of the latest step that was not prose: what a view must have seen."""
        self.clock = 0
        self.state = State()
        self.prose = Prose()
        self.streams = Streams(header["seed"])
        self.actions: dict[str, Action] = {}
        self.played: list[Action] = []
        """What undo takes back, latest last."""
        self.undone: list[Action] = []
        """What redo brings back, next last."""
        self.waiting: Action | None = None
        self.calls: defaultdict[str, list[Action]] = defaultdict(list)
        self.packs: dict[str, str] = {}
        """The text of each homebrew pack as it was last played with, by its path."""
        self.positions: dict[str, tuple[int, int]] = {}
        """Where the player has put each node of the sphere."""
        self.renamed = 0
        """How many steps have changed what a mention reads as."""
        self.touched: Counter[int] = Counter()
        """How many steps have changed each chapter."""
        self.written: Changes[str] = Changes()
        """The ids of the entries of prose, as they are written and revised."""
        self._revisited = 0

    def fold(self, step: Step) -> None:
        """Take in the next step."""
        if step["parent"] != self.head:
            raise ValueError("a step is missing")
        self.head = str(step["id"])
        self.clock += 1
        if type(chapter := step.get("chapter", 0)) is not int or not 0 <= chapter <= LAST_CHAPTER:
            raise ValueError("there is no such chapter")
        kind = step["step"]
        self.steps.append(step)
        if kind == "cell":
            return
        if kind == "write":
            entry = self.prose.fold(step, self.clock)
            self.touched[entry.chapter] += 1
            self.written.add(entry.id)
            return
        if kind == "arrange":
            self.positions.update({n: (int(x), int(y)) for n, (x, y) in step["positions"].items()})
            if "call" in step:
                self.calls[step["call"]] = []
            return
        action = self._open(step) if kind == "play" else self._revisit(step["action"])
        if kind in ("play", "answer"):
            self._advance(action, step)
        elif kind == "undo":
            self._undo(action, reroll=step.get("reroll", False))
        elif kind == "redo":
            self._redo(action)
        else:
            raise ValueError(f"unknown step {kind!r}")
        if action.asked and not action.undone:
            self.waiting = action
        elif self.waiting is action:
            self.waiting = None
        if "call" in step:
            self.calls[step["call"]].append(action)
        self.moved = self.head
        self.touched[action.chapter] += 1
        self.renamed += any(map(_renames, action.facts))

    def _revisit(self, action_id: str) -> Action:
        """Going back to an action costs as much as has happened since, so a save gets a budget."""
        action = self.actions[action_id]
        self._revisited += len(action.facts) + len(action.rolls) + self.state.since(action.order)
        if self._revisited > 500_000 + 20 * self.clock:
            raise ValueError("no play goes back so often and so far")
        return action

    def _open(self, step: Step) -> Action:
        action = Action(
            self.head, str(step["rule"]), step["chapter"], step["who"], step, self.clock
        )
        self.actions[action.id] = action
        if "packs" in step:
            self.packs.update({path: str(text) for path, text in step["packs"].items()})
        if not step.get("permanent"):
            self.played.append(action)
        return action

    def _advance(self, action: Action, step: Step) -> None:
        if step["step"] == "answer":
            self._make_latest(action)
        self.undone.clear()
        for topic, option in step.get("answers", ()):
            action.answers.append(Answer(topic, option, self.clock, "force" in step))
        if "rolls" in step:
            action.rolls += step["rolls"]
            self.streams.draw(step["rolls"])
        facts = [Dated(n, action.id, fact) for n, fact in enumerate(step["facts"], self.clock + 1)]
        self.clock += len(facts)
        action.facts += facts
        self.state.apply(facts)
        action.asked = step.get("prompt")

    def _make_latest(self, action: Action) -> None:
        """Move a waiting action past the edits that were made to the cast meanwhile."""
        if self.played[-1] is not action:
            self.played.remove(action)
            self.played.append(action)

    def _undo(self, action: Action, *, reroll: bool) -> None:
        if action is self.waiting:
            self._make_latest(action)
        if self.played.pop() is not action:
            raise ValueError("only the latest action can be undone")
        later = self.state.rewind(action.order)
        self.state.apply(dated for dated in later if dated.action != action.id)
        action.undone = True
        if not reroll:
            self.streams.hand_back(action.rolls)
            self.undone.append(action)

    def _redo(self, action: Action) -> None:
        if self.undone.pop() is not action:
            raise ValueError("only the latest undo can be redone")
        later = self.state.rewind(action.order)
        self.state.apply(sorted(later + action.facts, key=lambda dated: dated.order))
        self.streams.draw(action.rolls)
        action.undone = False
        self.played.append(action)


def _renames(dated: Dated) -> bool:
    fact = dated.fact
    return "name" in fact["fields"] if fact["fact"] == "changed" else fact.get("kind") == "alias"
