"""Playing the real rules on a private copy of a campaign, with dice that are not its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import sqrt
from typing import NamedTuple

from utopia_nb.core.dice.streams import Streams
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.recorder import Recorder
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.prompts import Option, Prompt
from utopia_nb.core.state.state import Dated, State

Policy = Callable[[Prompt], str]
"""A way of playing: the option that it takes at each prompt."""

_Z = 1.96


class Estimate(NamedTuple):
    """A chance. With no trials planned, it is exact."""

    chance: float
    trials: int = 0
    planned: int = 0

    @property
    def error(self) -> float:
        """The margin of error at 95% confidence: the further end of Wilson's interval."""
        if not self.trials:
            return 0.0
        chance, spread = self.chance, _Z**2 / self.trials
        half = sqrt(spread * chance * (1 - chance) + spread**2 / 4)
        return (half + spread * abs(0.5 - chance)) / (1 + spread)


class _Scripted(Recorder):
    """A recorder whose prompts a policy answers."""

    for_real = False
    policy: Policy

    def ask(self, prompt: Prompt) -> Option:
        chosen = self.policy(prompt)
        return next(offer for offer in prompt.offers if offer.name == chosen)


class Simulation:
    """A campaign as it stands, less the notes of earlier chapters. Nothing played here is saved."""

    def __init__(self, session: Session, who: str | None, policy: Policy) -> None:
        self.game, self._pack_folder = session.game, session.pack_folder
        self._who, self._policy, self._chapter = who, policy, session.calendar.chapter
        real = session.history.state
        self._history = History({"id": "simulation", "game": self.game.name, "seed": 0})
        self._history.state, self._history.clock = State(real.wordings), session.history.clock
        for stored in (*real.things(), *real.notes(self._chapter)):
            fact = stored.made.fact | {"fact": "created", "fields": stored.fields}
            fact["who"] = stored.fields["who"]
            self._history.state.apply([Dated(stored.order, "", fact)])

    @contextmanager
    def trial(self, number: int, *, preview: bool = False) -> Iterator[Play]:
        """A play with this trial's dice, which is wound back afterwards. Refusals are forced."""
        history = self._history
        history.streams = Streams(f"simulation {number}")
        opening = {"force": True}
        order, wordings = history.clock + 1, history.state.wordings
        action = Action("trial", "", self._chapter, self._who, opening, order, wordings)
        recorder = _Scripted(history, action, suggest=True, preview=preview)
        recorder.policy = self._policy
        with recorder:
            yield self.game.play(history.state, self._pack_folder, self._who, recorder)
