"""Feeds a rule what was saved of its action, and records whatever it does beyond that."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from typing import Any

from utopia_nb.core.dice.faces import die_name, faces_of
from utopia_nb.core.dice.streams import Rolled, Streams
from utopia_nb.core.errors import PlayError, RefusalError, RuleChangedError, shorten
from utopia_nb.core.names import match
from utopia_nb.core.state import growth
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.prompts import Option, Prompt
from utopia_nb.core.state.records import Step
from utopia_nb.core.state.state import Dated, Fact
from utopia_nb.core.state.wordings import wording_id
from utopia_nb.core.text.quotes import Quote, as_stored, unquoted, with_strings


class Paused(BaseException):
    """Stops a rule at a prompt, or a preview at its first forecast. Rules never catch it."""


class _Kept:
    """What a reroll repeats of the action that it replaces, until the last roll is reached."""

    def __init__(self, action: Action | None) -> None:
        self.rolls_left = sum(_is_roll(dated.fact) for dated in action.facts) if action else 0
        self.dice = deque(action.rolls if action and self.rolls_left else ())
        self.answers = deque(action.answers if action and self.rolls_left else ())


def _is_roll(fact: Fact) -> bool:
    return bool(fact["fact"] == "noted" and fact["kind"] == "roll")


class Recorder:
    """One run of a rule. Leaving the `with` block puts the state back as it was.

    A rule is resumed by running it again from its start, so a restart is no special case.
    """

    for_real = True
    """What it records may be saved, so its text keeps its references."""

    _only_stream = ""

    def __init__(
        self,
        history: History,
        action: Action,
        *,
        answer: str | None = None,
        typed: Sequence[int] = (),
        force: bool = False,
        suggest: bool = False,
        preview: bool = False,
        last_roll_only: bool = False,
    ) -> None:
        """With `last_roll_only`, a reroll keeps the dice and answers from before the last roll."""
        self.action, self.preview = action, preview
        self.step: Step = {"facts": []}
        self._history, self._state, self._clock = history, history.state, history.clock + 1
        self.quoting = self.for_real and not preview
        # A preview must not give away the dice to come.
        self._streams = Streams("preview") if preview else history.streams
        replaced = history.actions.get(action.opening.get("replaces", ""))
        self._replaced = None if answer is not None else replaced
        if self._replaced and not action.opening.get("reroll"):
            self._streams = deepcopy(self._streams)
            self._streams.hand_back(self._replaced.rolls)
        self._kept = _Kept(self._replaced if last_roll_only else None)
        options = [offer["name"] for offer in (action.asked or {}).get("offers", ())]
        self._shown = dict(zip(options, self._read(options), strict=True))
        self._private, self._private_now = action.private, history.private_people
        self._answer, self._force, self._suggest = answer, force, suggest or preview
        self._typed, self._typed_count = deque(typed), len(typed)
        self._rolls, self._answers = deque(action.rolls), deque(action.answers)
        self._facts = deque(action.facts)
        self._ahead: Counter[tuple[str, int]] = Counter()
        self._naming: list[str] = []
        self._reached = False
        self.forced = False
        """The latest answer was forced, which holds for what follows from it."""

    def __enter__(self) -> "Recorder":
        first = self._replaced or self.action
        tail = self._state.rewind(first.order)
        self._asides = deque(dated for dated in tail if dated.action != first.id)
        if self._replaced:
            self._catch_up(self._clock)
        self._exit = ExitStack()
        self._exit.callback(self._state.apply, tail)
        self._exit.callback(self._state.rewind, first.order)
        if self.quoting:
            wordings, args = self._state.wordings, self.action.opening["args"]
            self._exit.enter_context(wordings.running(self.action.id, args))
        return self

    def __exit__(self, *_: object) -> None:
        with self._exit:
            if "names" in self.step:
                self._note_names()  # The rule may have given that name to a newcomer.

    @property
    def replaying(self) -> bool:
        """Whether the rule is still going over what was saved."""
        return self._answer is not None

    @property
    def unattended(self) -> bool:
        """Whether suggested answers are being taken, with nobody there to ask."""
        return self._suggest and not self.replaying

    @property
    def diverged(self) -> bool:
        """Whether a resumed rule has yet to reach the prompt that was waiting."""
        return self.replaying and not self._reached

    def fact(self, fact: Fact) -> None:
        """Make a fact true for the rest of the run."""
        if self.replaying:
            if not self._facts or not self._same(self._facts[0].fact, fact):
                raise RuleChangedError
            self._state.apply([self._facts.popleft()])
            return
        if self.quoting:
            fact = with_strings(fact, as_stored)
            if fact["fact"] == "changed":
                before = self._state.stored(fact["id"]).fields
                fact["fields"], added = growth.split(before, fact["fields"])
                fact |= {"added": added} if added else {}
        self._kept.rolls_left -= _is_roll(fact)
        self.step["facts"].append(fact)
        self._state.apply([Dated(self._clock + len(self.step["facts"]), self.action.id, fact)])

    def wording(self, text: str) -> str:
        """Store a text that the kit came up with, so that lines can refer to it."""
        if self.replaying:
            return text  # The saved fact has its reference.
        wordings = self._state.wordings
        words = {wordings.next_key(self.action.id): text}
        wordings.add(self.action.id, words)
        self.step.setdefault("words", {}).update(words)
        return Quote.of(wording_id(self.action.id, tuple(words)), text)

    def private_people(self) -> list[str]:
        """Those whom the kit must not cast. It is saved, as prose may change while a rule waits."""
        if self._private is None:
            now = self._private_now.difference(self.step.get("names", ()))
            self._private = [] if self.replaying else sorted(now)
            if self._private:
                self.step["private"] = self._private
        return self._private

    def name(self, texts: Iterable[str]) -> None:
        """Note whom the player's arguments or answer name, which makes them public."""
        if self.quoting and not self.replaying:
            self._naming += texts
            self._note_names()

    def _note_names(self) -> None:
        self.step.pop("names", None)
        if named := self._history.privacy.named_in(self._state, self._naming):
            self.step["names"] = named

    def begin_roll(self) -> None:
        """Note that a roll is about to be made. From the last one on, a reroll has new dice."""
        if self._kept.rolls_left == 1:
            self._kept = _Kept(None)

    @contextmanager
    def rolling_on(self, stream: str) -> Iterator[None]:
        """Draw every die from one stream for a while, and none from the player's typed dice."""
        before, self._only_stream = self._only_stream, stream
        try:
            yield
        finally:
            self._only_stream = before

    def roll(self, stream: str, sides: list[int], *, by_hand: bool) -> list[int]:
        """The saved, typed or freshly drawn faces of these dice."""
        stream, by_hand = self._only_stream or stream, by_hand and not self._only_stream
        if self.replaying:
            saved = self._rolls.popleft() if self._rolls else None
            if not saved or (saved["stream"], saved["sides"]) != (stream, sides):
                raise RuleChangedError
            return saved["faces"]
        rolled = Rolled(stream=stream, sides=sides, faces=[])
        for size in sides:
            if self._streams.was_typed(stream, size, self._ahead[stream, size]):
                rolled["typed"] = True
            rolled["faces"].append(self._streams.face(stream, size, self._ahead[stream, size]))
            self._ahead[stream, size] += 1
        kept = self._kept.dice.popleft() if self._kept.dice else None
        if kept and (kept["stream"], kept["sides"]) == (stream, sides):
            rolled = kept.copy()
        elif by_hand and self._typed:
            rolled["faces"], rolled["typed"] = self._take_typed(stream, sides), True
        self.step.setdefault("rolls", []).append(rolled)
        return rolled["faces"]

    def ask(self, prompt: Prompt) -> Option:
        """The saved, given or suggested answer; with none, the rule pauses here."""
        offers = {offer.name: offer for offer in prompt.offers}
        if self._answers:
            saved = self._answers.popleft()
            option = self._read(saved.option)
            if self._read(saved.topic) != prompt.topic or option not in offers:
                raise RuleChangedError
            self.forced = saved.forced
            self._catch_up(saved.order)
            return offers[option]
        if self._answer is not None:
            asked = self.action.asked or {}
            if self._facts or self._rolls or self._read(asked.get("topic")) != prompt.topic:
                raise RuleChangedError
            self._reached = True
            chosen = offers[self._meant(self._answer, offers)]
            if chosen.refusal and not self._force:
                raise RefusalError(chosen.refusal)
            self._answer, self.forced = None, self._force
            if self.forced:
                self.step["force"] = True
            self._catch_up(self._clock)
            self.name([chosen.name])
        elif kept := self._kept_answer(prompt):
            chosen = kept
        elif self._suggest:
            chosen = offers[prompt.suggested]
        else:
            asking = prompt.model_dump(mode="json", exclude_defaults=True)
            self.step["prompt"] = with_strings(asking, as_stored)
            raise Paused
        self.step.setdefault("answers", []).append(
            [as_stored(prompt.topic), as_stored(chosen.name)]
        )
        return chosen

    def finish(self) -> Step:
        """What the run adds to the save."""
        if self.replaying:
            raise RuleChangedError
        if self._typed and not self.preview:
            used = self._typed_count - len(self._typed)
            raise PlayError(
                f"You gave {self._typed_count} dice, but this rolls only {used} here. Give a"
                " pool's largest dice first, then its smaller ones, then the difficulty's."
            )
        return self.step

    def _kept_answer(self, prompt: Prompt) -> Option | None:
        if not self._kept.answers:
            return None
        saved = self._kept.answers.popleft()
        self.forced = saved.forced
        if saved.forced:
            self.step["force"] = True
        offers = prompt.offers if self._read(saved.topic) == prompt.topic else ()
        return next((each for each in offers if each.name == self._read(saved.option)), None)

    def _read(self, value: Any) -> Any:
        return self._state.wordings.resolved(value)

    def _meant(self, answer: str, options: Iterable[str]) -> str:
        """The player sees the options under today's wording, which may be newer than the rule's."""
        shown = {self._shown.get(as_stored(option), unquoted(option)): option for option in options}
        return shown[match(answer, shown, "option")]

    def _same(self, saved: Fact, fact: Fact) -> bool:
        """Whether a fact reads as the saved one does.

        A field counts only if it was saved: a later release may add one, and a share withhold one.
        """
        if any(saved.get(key) != fact.get(key) for key in ("fact", "id", "who", "kind", "chapter")):
            return False
        fields = dict(saved.get("fields", {}))
        for name, addition in saved.get("added", {}).items():
            fields[name] = growth.grown(self._state.stored(saved["id"]).fields.get(name), addition)
        names, now = fields.keys() - saved.get("withheld", ()), fact.get("fields", {})
        if _is_roll(saved):
            names -= {"text"}  # It only restates the other fields, and may since be reworded.
        return all(
            name in now and self._read(now[name]) == self._read(fields[name]) for name in names
        )

    def _catch_up(self, order: int) -> None:
        """Apply what was done to the cast while the action waited."""
        while self._asides and self._asides[0].order < order:
            self._state.apply([self._asides.popleft()])

    def _take_typed(self, stream: str, sides: list[int]) -> list[int]:
        if len(self._typed) < len(sides):
            raise PlayError(
                f"The {stream} roll needs {len(sides)} dice ({' '.join(map(die_name, sides))}),"
                f" but only {len(self._typed)} of yours were left for it."
            )
        faces: list[Any] = [self._typed.popleft() for _ in sides]
        for size, face in zip(sides, faces, strict=True):
            possible = faces_of(size)
            if type(face) is not int or face not in possible:
                raise PlayError(
                    f"A {die_name(size)} cannot show {shorten(face)}: give a number from"
                    f" {possible[0]} to {possible[-1]}. The {stream} roll takes, in order:"
                    f" {' '.join(map(die_name, sides))}."
                )
        return faces
