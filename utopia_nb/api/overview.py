"""What can be read from a campaign: its characters, story, data frames and widgets."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from utopia_nb.api.diary import Diary
from utopia_nb.api.outcome import Outcome
from utopia_nb.core.runs.current import run_of, seen
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.what_if import waiting_prompt
from utopia_nb.story.diary.public import public_record
from utopia_nb.story.oracle.complications import Complication
from utopia_nb.story.threads import Clock, Thread
from utopia_nb.story.world.deeds import Deed
from utopia_nb.story.world.dial import Dial, dial
from utopia_nb.story.world.knowledge import Account, account_of

if TYPE_CHECKING:
    import pandas as pd

    from utopia_nb.api.games import AnyCharacter, AnyOutcome
    from utopia_nb.hosts.jupyter.sphere import SphereWidget
    from utopia_nb.hosts.jupyter.widget import KitWidget


class Overview:
    """The half of `Campaign` that only reads."""

    session: Session

    @property
    def path(self) -> Path:
        """The save file."""
        return self.session.save.path

    @property
    def history(self) -> History:
        """Everything in the save, brought up to date."""
        self.session.refresh()
        return self.session.history

    @property
    def prompt(self) -> Prompt | None:
        """The choice that is waiting, if any."""
        return waiting_prompt(seen(self.session))

    @property
    def latest(self) -> "AnyOutcome":
        """The waiting action, or else the last one played by call or click. None before any."""
        history = seen(self.session).history
        action = history.waiting or next(reversed(history.played), None)
        if action:
            run_of(self.session).rejoin(action.id)
        return cast("AnyOutcome", action and Outcome(self.session, action, len(action.answers)))

    @property
    def characters(self) -> "list[AnyCharacter]":
        """Every player character, as a snapshot."""
        records = seen(self.session).history.state.all(self.session.game.model("character"))
        return [cast("AnyCharacter", record.model_copy(deep=True)) for record in records]

    @property
    def character(self) -> "AnyCharacter":
        """A snapshot of the first character still in play. None while there is nobody."""
        characters, playing = self.characters, seen(self.session).look().who
        # Its type leaves None out, so that `game.character.name` needs no check before it.
        return cast("AnyCharacter", next((c for c in characters if c.id == playing), None))

    @property
    def threads(self) -> list[Thread | Clock]:
        """The open threads and the progress clocks."""
        history = seen(self.session).history
        records: list[Thread | Clock] = [*history.state.all(Thread), *history.state.all(Clock)]
        return [public_record(history, each) for each in records]

    @property
    def world(self) -> Dial:
        """The living world's dial: "off", "gentle" or "harsh"."""
        return dial(seen(self.session).look())

    @property
    def deeds(self) -> list[Account]:
        """What the characters have done to whom, oldest first, and who has heard of each."""
        history = seen(self.session).history
        deeds = (public_record(history, each) for each in history.state.all(Deed))
        return [account_of(history, each) for each in deeds]

    @property
    def complications(self) -> list[Complication]:
        """The complications that the story owes, oldest first, each with three `ideas`."""
        history = seen(self.session).history
        return [public_record(history, each) for each in history.state.all(Complication)]

    @property
    def diary(self) -> Diary:
        """The story as blocks, to move, hide and delete."""
        return Diary(self.session)

    @property
    def recap(self) -> str:
        """Where the story left off."""
        from utopia_nb.story.diary.recap import recap_of

        return str(recap_of(seen(self.session)))

    def search(self, text: str) -> "pd.DataFrame":
        """Everything in the journal, the cast, the tables and the content that has these words."""
        from utopia_nb.api.search import search_frame

        return search_frame(seen(self.session), text)

    @cached_property
    def tray(self) -> "KitWidget":
        """The dice tray, as a widget of its own."""
        return self._widget("tray")

    @cached_property
    def sheet(self) -> "KitWidget":
        """The character sheet, as a widget of its own."""
        return self._widget("sheet")

    @cached_property
    def charts(self) -> "KitWidget":
        """Charts of the campaign's numbers, as a widget of its own."""
        return self._widget("charts")

    @cached_property
    def sphere(self) -> "SphereWidget":
        """The network of the cast: a widget, with `graph()` and `to_pyvis()`."""
        from utopia_nb.hosts.jupyter.sphere import SphereWidget

        return SphereWidget(self.session, "sphere")

    @property
    def rolls(self) -> "pd.DataFrame":
        """A row for each skill roll."""
        return self._frame("roll")

    @property
    def ledger(self) -> "pd.DataFrame":
        """A row for each character and closed week."""
        return self._frame("ledger")

    def _widget(self, view: str) -> "KitWidget":
        from utopia_nb.hosts.jupyter.widget import KitWidget

        return KitWidget(self.session, view)

    def _frame(self, kind: str) -> "pd.DataFrame":
        from utopia_nb.story.charts.frames import notes_frame

        return notes_frame(seen(self.session), kind)
