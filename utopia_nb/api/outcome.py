"""What a play call returns."""

from collections.abc import Callable, Sequence
from typing import Any

from utopia_nb.api.arguments import Handle, bind, listed_dice
from utopia_nb.api.rounds import check_round
from utopia_nb.core.calls import play_call
from utopia_nb.core.errors import PlayError
from utopia_nb.core.history import Action
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold
from utopia_nb.core.prompts import Prompt
from utopia_nb.core.records import Note, Record
from utopia_nb.core.rules import Rule
from utopia_nb.core.session import Session
from utopia_nb.core.state import State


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
    action = play_call(session, rule, chapter, given, under=under, **options)
    check_round(session, rule, action, bare=not under and options["key"] is None)
    return Outcome(session, action)


class Outcome(Handle):
    """An action, seen from one of its prompts.

    It has the attributes of the action's first roll (`total`, `success`, ...), or else of the
    first thing that the action made (`name`, `id`, ...). The rounds of a fight or a hack are
    methods of the outcome that began it.
    """

    def __init__(self, session: Session, action: Action, answered: int = 0) -> None:
        self._session, self._id, self._answered = session, action.id, answered
        self._flips = 0

    @property
    def _action(self) -> Action:
        if self._id not in self._session.history.actions:
            raise PlayError("The save was replaced and no longer holds this action. Run its cell.")
        return self._session.history.actions[self._id]

    @property
    def prompt(self) -> Prompt | None:
        """The choice that the action is waiting for."""
        return self._action.prompt

    @property
    def undone(self) -> bool:
        """Whether the action has been taken back."""
        return self._action.undone

    @property
    def records(self) -> list[Record]:
        """The notes and things that the action made, in order and as it left them."""
        made = State()
        made.apply(self._action.facts)
        game = self._session.game
        return [stored.view(game.model(stored.kind)) for stored in made.records.values()]

    def _subjects(self) -> list[Record]:
        """Where attributes are looked for: rolls, then things, then other notes."""
        return sorted(self.records, key=lambda r: (r.kind != "roll", isinstance(r, Note)))

    def choose(self, option: str, *, dice: Sequence[int] = (), force: bool = False) -> "Outcome":
        """Answer this prompt, and return the action as seen from its next one."""
        with self._session.transaction():
            action, option = self._action, str(option)
            if self._answered < len(action.answers):
                recorded = action.answers[self._answered].option
                if fold(recorded) != fold(option) and not action.undone:
                    raise PlayError(
                        f"That choice was already answered with {recorded!r}. To answer the next"
                        f" one, chain the calls: .choose({recorded!r}).choose({option!r})."
                        " To change it, undo the action."
                    )
            elif not action.undone:
                if not action.prompt:
                    raise PlayError(f"'{action.title}' is finished and has no choice waiting.")
                self._session.answer(option, dice=listed_dice(dice), force=force)
            return Outcome(self._session, action, self._answered + 1)

    def undo(self) -> "Outcome":
        """Take the action back, keeping its dice. It must be the latest."""
        self._flips += self._flips % 2 == 0
        return self._flip(undone=True)

    def redo(self) -> "Outcome":
        """Bring the action back after an undo."""
        self._flips += self._flips % 2 == 1
        return self._flip(undone=False)

    def reroll(self) -> "Outcome":
        """Undo the action and play it again with new dice. The journal marks it."""
        return self._replay(reroll=True)

    def restart(self) -> "Outcome":
        """Undo the action and play it again from its start, with the same dice."""
        return self._replay(reroll=False)

    def _flip(self, *, undone: bool) -> "Outcome":
        # Undos and redos are numbered as they alternate, so that each is played only once.
        call = fingerprint(self._id, undone, self._flips)
        with self._session.transaction():
            if call not in self._session.history.calls and self._action.undone != undone:
                (self._session.undo if undone else self._session.redo)(self._action, call=call)
        return self

    def _replay(self, *, reroll: bool) -> "Outcome":
        call = fingerprint(self._id, "reroll" if reroll else "restart")
        with self._session.transaction():
            recorded = self._session.history.calls.get(call)
            again = (
                recorded[0]
                if recorded
                else self._session.replay(self._action, reroll=reroll, call=call)
            )
        return Outcome(self._session, again)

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

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_"):
            if under := self._rounds().get(name):
                return self._round(self._session.game.rules[name], under)
            for record in self._subjects():
                if hasattr(record, name):
                    return getattr(record, name)
        raise AttributeError(f"This outcome has no {name!r}.")

    def __dir__(self) -> list[str]:
        fields = (name for record in self._subjects()[:1] for name in type(record).model_fields)
        return [*super().__dir__(), *fields, *self._rounds()]

    def __repr__(self) -> str:
        lines = [record.text for record in self.records if isinstance(record, Note)]
        if self.undone:
            lines.insert(0, "Undone; .redo() brings it back.")
        if self.prompt:
            lines.append(str(self.prompt))
        return "\n".join(lines) or f"Done: {self._action.title}."
