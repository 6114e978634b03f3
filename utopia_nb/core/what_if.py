"""Forecasts: the real rules are played on from where the campaign stands, and then wound back."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.recorder import Recorder
from utopia_nb.core.session import Session
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.prompts import Option, Prompt

MOST_ROLLS = 200
"""A rule that rolls until it gets something new would never finish on dice that are set."""

Faces = Callable[[str, int], int]
"""The face that every die shows, given its stream and its sides."""

hinting: GameHook[[Session, Prompt], Mapping[str, str]] = GameHook(lambda session: session.game)
"""Hints that say where the waiting choice's options lead, by option."""


class Supposing(Recorder):
    """A recorder whose dice are set, not rolled. Choices take their suggestions, but for one."""

    def __init__(
        self, history: History, action: Action, option: str, before: Faces, after: Faces
    ) -> None:
        self.for_real = waiting = action.asked is not None  # Saved facts are matched as they were.
        super().__init__(
            history, action, answer=option if waiting else None, force=True, suggest=True
        )
        self.awaited = "" if waiting else option
        """The option to take, until it has been offered."""
        self.by_chance = False
        """Whether the player has had dice to roll since."""
        self._before, self._after, self._rolled = before, after, 0

    def roll(self, stream: str, sides: list[int], *, by_hand: bool) -> list[int]:
        """The saved faces, or else the set ones."""
        if self.replaying:
            return super().roll(stream, sides, by_hand=by_hand)
        self._rolled += 1
        if self._rolled > MOST_ROLLS:
            raise PlayError("There are too many dice to foresee.")
        self.by_chance |= by_hand and not self.awaited
        faces = self._before if self.awaited else self._after
        return [faces(stream, size) for size in sides]

    def ask(self, prompt: Prompt) -> Option:
        """The saved answer, the awaited one, or else the suggestion."""
        for offer in prompt.offers if self.awaited else ():
            if offer.name == self.awaited:
                self.awaited = ""
                return offer
        return super().ask(prompt)


class WhatIf(NamedTuple):
    """An action that is waiting for a choice, or that a form is about to play."""

    session: Session
    action: Action

    @classmethod
    def of(cls, session: Session, rule: str, args: dict[str, Any], who: str | None) -> "WhatIf":
        """An action that has not been played yet. Its refusals are forced."""
        opening = {"args": args, "force": True}
        return cls(session, session.draft(rule, opening, session.calendar.chapter, who))

    @contextmanager
    def played(self, option: str, before: Faces, after: Faces) -> Iterator[tuple[Play, Supposing]]:
        """The campaign once the action has ended, on these dice before and after taking `option`.

        Further rules can be played in it. All is wound back afterwards.
        """
        session = self.session
        with session.lock:
            recorder = Supposing(session.history, self.action, option, before, after)
            with recorder:
                play = session.run(session.game.find(self.action.rule), recorder)
                if recorder.awaited:
                    raise PlayError(f"It never comes to {option}.")
                yield play, recorder


def waiting_prompt(session: Session) -> Prompt | None:
    """The choice that is waiting, with the hints that look ahead."""
    return _hinted(session.history, session) if session.history.waiting else None


@cached(lambda history, session: (history.moved, session.content))
def _hinted(history: History, session: Session) -> Prompt | None:
    prompt = history.waiting and history.waiting.prompt
    if not prompt:
        return None
    hints = {name: hint for found in hinting(session, prompt) for name, hint in found.items()}
    offers = (o.model_copy(update={"hint": hints.get(o.name, o.hint)}) for o in prompt.offers)
    return prompt.model_copy(update={"offers": tuple(offers)})
