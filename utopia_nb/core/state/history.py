"""A campaign folded from its steps. Folding consults neither rules nor content."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import ValidationError

from utopia_nb.core.dice.streams import Rolled, Streams
from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.blocks import STORY_STEPS, Arrangement
from utopia_nb.core.state.pictures import Picture, Pictures
from utopia_nb.core.state.privacy import Privacy
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.state.prose import Prose, ProseEntry
from utopia_nb.core.state.records import LAST_CHAPTER, Step
from utopia_nb.core.state.state import Dated, State, Stored
from utopia_nb.core.state.wordings import Wordings

FOLD_ERRORS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What folding something that is not a step raises."""


class Answer(NamedTuple):
    """An answer, the topic of its prompt, and its place in the campaign's order."""

    topic: str
    option: str
    """As the save holds it, with references."""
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
    wordings: Wordings
    rolls: list[Rolled] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    facts: list[Dated] = field(default_factory=list)
    asked: dict[str, Any] | None = None
    private: list[str] | None = None
    """Who was private when it first cast someone, which holds for the whole action."""
    undone: bool = False

    @property
    def prompt(self) -> Prompt | None:
        """The choice that it is waiting for."""
        if not self.asked or self.undone:
            return None
        try:
            return Prompt.model_validate(self.wordings.resolved(self.asked))
        except ValidationError:
            raise PlayError("The waiting choice is damaged in the save. Undo its action.") from None

    def made(self, wordings: Wordings) -> list[Stored]:
        """The notes and things that it made, as it left them, read with these wordings."""
        state = State(wordings)
        state.apply(self.facts)
        return [*state.records.values()]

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
        self.prose = Prose(self.game)
        self.state.pages = self.prose.pages
        self.pictures = Pictures()
        self.arrangement = Arrangement()
        self.privacy = Privacy()
        self.streams = Streams(header["seed"])
        self.actions: dict[str, Action] = {}
        self.played: list[Action] = []
        """What undo takes back, latest last."""
        self.undone: list[Action] = []
        """What redo brings back, next last."""
        self.waiting: Action | None = None
        self.packs: dict[str, str] = {}
        """The text of each homebrew pack as it was last played with, by its path."""
        self.positions: dict[str, tuple[int, int]] = {}
        """Where the player has put each node of the sphere."""
        self.later: History | None = None
        """In a view of the past, the history as it is today."""
        self.renames = 0
        """How many steps have renamed or merged someone, or reworded something."""
        self._withheld: dict[str, int] = {}
        self.touched: Counter[int] = Counter()
        """How many steps have changed each chapter."""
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
        if kind not in ("play", "answer", "undo", "redo", "arrange", "cell"):
            self.arrangement.edits.append(self.clock)
        if kind in ("play", "answer", "undo", "redo"):
            self._fold_action(step)
        elif kind == "write":
            self._fold_write(step)
        elif kind == "image":
            self.pictures.fold_image(step)
        elif kind == "picture":
            self._place(self.pictures.fold(step, self.clock, len(self.steps)), step)
        elif kind in STORY_STEPS:
            self.arrangement.fold(step)
            self.touched[step["chapter"]] += 1
        elif kind == "arrange":
            self.positions.update({n: (int(x), int(y)) for n, (x, y) in step["positions"].items()})
        elif kind == "withheld":
            self._withheld[self.head] = self.clock
        elif kind != "cell":
            raise ValueError(f"unknown step {kind!r}")

    def _fold_write(self, step: Step) -> None:
        before = self.prose.entries.get(step["entry"])
        if step.get("private") and not (before and before.private):
            self.pictures.make_private(step["entry"])
        self._place(self.prose.fold(step, self.clock), step)

    @property
    def today(self) -> "History":
        """The history that says what is private. A view of the past keeps today's secrets."""
        return self.later or self

    @property
    def private_people(self) -> frozenset[str]:
        """The ids of those who are known only from private text."""
        return self.today.privacy.people(self.today)

    @property
    def renamed(self) -> object:
        """Changes with anything that can alter how an earlier chapter reads."""
        return self.renames, self.private_people, self.state.pages.version

    def order_of(self, block: str) -> int:
        """When a block of the story came into the campaign, even if it has gone since."""
        if self.state.has(block):
            return self.state.stored(block).order
        found = self.actions.get(block.rpartition(".")[0]) or self.prose.entries.get(block)
        made = found or self.pictures.all.get(block)
        return made.order if made else self._withheld.get(block, 0)

    def _place(self, entry: ProseEntry | Picture, step: Step) -> None:
        if "before" in step or "after" in step:
            self.arrangement.move(entry.chapter, entry.id, step)
        self.touched[entry.chapter] += 1

    def _fold_action(self, step: Step) -> None:
        kind = step["step"]
        if "replaces" in step:
            replaced = self._revisit(step["replaces"])
            self._undo(replaced, reroll=step.get("reroll", False))
            self._after(replaced)
        action = self._open(step) if kind == "play" else self._revisit(step["action"])
        if kind == "undo":
            self._undo(action, reroll=step.get("reroll", False))
        elif kind == "redo":
            self._redo(action)
        else:
            self._advance(action, step)
        self._after(action)

    def _after(self, action: Action) -> None:
        if action.asked and not action.undone:
            self.waiting = action
        elif self.waiting is action:
            self.waiting = None
        self.moved = self.head
        self.touched[action.chapter] += 1
        self.renames += any(map(_renames, action.facts))

    def _revisit(self, action_id: str) -> Action:
        """Going back to an action costs as much as has happened since, so a save gets a budget."""
        action = self.actions[action_id]
        self._revisited += len(action.facts) + len(action.rolls) + self.state.since(action.order)
        if self._revisited > 500_000 + 20 * self.clock:
            raise ValueError("no play goes back so often and so far")
        return action

    def _open(self, step: Step) -> Action:
        rule, wordings = str(step["rule"]), self.state.wordings
        action = Action(self.head, rule, step["chapter"], step["who"], step, self.clock, wordings)
        wordings.add(action.id, step["args"])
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
        if "words" in step:
            self.state.wordings.add(action.id, step["words"])
        if "private" in step:
            action.private = list(step["private"])
        self.privacy.fold(step, action)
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
            self.streams.hand_back(action.rolls, keep_typed=False)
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
    if fact["fact"] == "changed":
        return "name" in fact["fields"]
    return fact["fact"] == "reworded" or fact.get("kind") == "alias"
