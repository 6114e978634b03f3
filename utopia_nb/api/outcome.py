"""What a play call returns."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from utopia_nb.api.arguments import Handle, bind, listed_dice
from utopia_nb.api.rounds import check_round
from utopia_nb.core.rules.rule import Rule
from utopia_nb.core.runs.action_calls import action_of, choose_call, replay_call, undo_or_redo_call
from utopia_nb.core.runs.analysis import Playable
from utopia_nb.core.runs.calls import Call, play_call
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.runs.recorded import recorded
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.state.records import Note, Record
from utopia_nb.core.state.wordings import Wordings
from utopia_nb.core.what_if import waiting_prompt
from utopia_nb.story.diary.public import private_notes

SameOutcome = TypeVar("SameOutcome", bound="Outcome")
"""`Self`, in the spelling that Jedi follows into a subclass."""


def played(
    session: Session,
    rule: Rule,
    chapter: int,
    values: Sequence[Any],
    args: dict[str, Any],
    under: str = "",
) -> "Outcome":
    """Play a Python call."""
    given, options = bind(rule, values, args)
    call, run = Call(rule, chapter, given, under=under, **options), run_of(session)
    with run.calling(session, rule.name, chapter, given, options, under):
        position = run.seen(session.history)
        action = play_call(session, run, call)
        is_older = recorded(session.history).positions[action.id] <= position
        check_round(session, rule, action, bare=is_older and not under and call.key is None)
    return Outcome(session, action)


class Outcome(Handle, Playable):
    """An action, seen from one of its prompts.

    It has the attributes of the action's first roll (`total`, `success`, ...), or else of the
    first thing that the action made (`name`, `id`, ...). The rounds of a fight or a hack are
    methods of the outcome that began it.
    """

    def __init__(self, session: Session, action: Action, answered: int = 0) -> None:
        self._session, self._id, self._answered = session, action.id, answered

    @property
    def _action(self) -> Action:
        """The action as it is now."""
        return action_of(self._session, self._id)

    @property
    def _seen(self) -> Action:
        """The action as the calling line sees it."""
        self._session.refresh()
        return run_of(self._session).action(self._session, self._action.id)

    @property
    def prompt(self) -> Prompt | None:
        """The choice that the action is waiting for."""
        action = self._seen
        is_waiting = action is self._session.history.waiting
        return waiting_prompt(self._session) if is_waiting else action.prompt

    @property
    def undone(self) -> bool:
        """Whether the action has been taken back."""
        self._session.refresh()
        return run_of(self._session).is_undone(self._session, self._action.id)

    @property
    def records(self) -> list[Record]:
        """The notes and things that the action made, in order and as it left them."""
        return self._records(self._action.wordings.never_reworded())

    @property
    def _played(self) -> Action:
        action = self._action
        return self._seen if "prompt" in action.opening else action

    def _records(self, wordings: Wordings) -> list[Record]:
        game = self._session.game
        return [stored.view(game.model(stored.kind)) for stored in self._played.made(wordings)]

    def _subjects(self) -> list[Record]:
        """Where attributes are looked for: rolls, then things, then other notes."""
        return sorted(self.records, key=lambda r: (r.kind != "roll", isinstance(r, Note)))

    def choose(
        self: SameOutcome, option: str, *, dice: Sequence[int] = (), force: bool = False
    ) -> SameOutcome:
        """Answer this prompt, and return the action as seen from its next one."""
        action, faces = self._action, listed_dice(dice)
        choose_call(self._session, action.id, self._answered, str(option), dice=faces, force=force)
        return type(self)(self._session, action, self._answered + 1)

    def undo(self: SameOutcome) -> SameOutcome:
        """Take the action back. It must be the latest. Its dice are kept, unless you typed them."""
        undo_or_redo_call(self._session, self._action.id, "undo")
        return self

    def redo(self: SameOutcome) -> SameOutcome:
        """Bring the action back after an undo."""
        undo_or_redo_call(self._session, self._action.id, "redo")
        return self

    def reroll(self: SameOutcome) -> SameOutcome:
        """Undo the action and play it again with new dice. The journal marks it."""
        return type(self)(self._session, replay_call(self._session, self._action.id, "reroll"))

    def restart(self: SameOutcome) -> SameOutcome:
        """Undo the action and play it again from its start, with the same dice."""
        return type(self)(self._session, replay_call(self._session, self._action.id, "restart"))

    def _rounds(self) -> dict[str, str]:
        """The rules that are rounds of something this action made, with that thing's id."""
        made = {f"under {record.kind}": record.id for record in self.records}
        rules = self._session.game.rules.values()
        return {rule.name: made[tag] for rule in rules for tag in rule.tags if tag in made}

    def _round(self, rule: Rule, under: str) -> Callable[..., "Outcome"]:
        def method(*values: Any, **args: Any) -> Outcome:
            action = self._action
            return played(
                self._session, rule, action.chapter, values, {"who": action.who, **args}, under
            )

        method.__doc__ = rule.function.__doc__
        return method

    def _find(self, name: str) -> Any:
        if not name.startswith("_"):
            if under := self._rounds().get(name):
                return self._round(self._session.game.rules[name], under)
            for record in self._subjects():
                if hasattr(record, name):
                    return getattr(record, name)
        raise AttributeError(f"This outcome has no {name!r}.")

    if not TYPE_CHECKING:  # A type checker that saw it would accept any misspelt field.
        __getattr__ = _find

    def __dir__(self) -> list[str]:
        fields = {name for record in self.records for name in dir(record)} - {*dir(Record)}
        return [*super().__dir__(), *fields, *self._rounds()]

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        # The notebook keeps this output, so it has today's wording.
        with run_of(self._session).displaying():
            printer.text(self._described(self._session.history))

    def __repr__(self) -> str:
        return self._described(seen(self._session).history)

    def _described(self, history: History) -> str:
        """Its lines in a history's wording, and without what is private today."""
        unshown = private_notes(self._session.history, self._action.chapter)
        records = self._records(history.state.wordings)
        notes = (record for record in records if isinstance(record, Note))
        lines = [note.text for note in notes if note.text and note.id not in unshown]
        if self.undone:
            lines.insert(0, "Undone; .redo() brings it back.")
        if self.prompt:
            lines.append(str(self.prompt))
        return "\n".join(lines) or f"Done: {self._action.title}."
