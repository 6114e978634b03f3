"""A campaign: a save file, and everything that can be read from it."""

import sys
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from utopia_nb.api.chapter import Chapter, chapter_class
from utopia_nb.api.outcome import Outcome
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.founding import found
from utopia_nb.core.history import History
from utopia_nb.core.prompts import Prompt
from utopia_nb.core.session import Session
from utopia_nb.games import find_game

if TYPE_CHECKING:
    import pandas as pd

    from utopia_nb.widgets.sphere import SphereWidget
    from utopia_nb.widgets.widget import KitWidget


class Campaign:
    """Make one with `Campaign.start` or `Campaign.open`."""

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    def start(
        cls,
        path: str | PathLike[str],
        *,
        game: str = "utopia",
        seed: int | str | None = None,
        ask: bool = True,
        **setup: Any,
    ) -> "Campaign":
        """Create a campaign, or reopen it unchanged if its save exists.

        Utopia's setup is `character` (a pregenerated one; without it, week 1 opens on the
        builder), `city`, `tension` (a headline or its number; rolled by default) and
        `special_rules`. A `seed` fixes the dice. `ask=False` takes every suggested answer.
        """
        if not isinstance(seed, int | str | None):
            raise PlayError(f"A seed is a whole number or some text, not {shorten(seed)}.")
        if not _located(path).exists():
            given = {name: value for name, value in setup.items() if value is not None}
            found(_located(path), find_game, game, seed, given)
        return cls.open(path, ask=ask)

    @classmethod
    def open(cls, path: str | PathLike[str], *, ask: bool = True) -> "Campaign":
        """Open a campaign that exists. `ask=False` takes every suggested answer."""
        return cls(Session(_located(path), find_game, ask=ask))

    @property
    def path(self) -> Path:
        """The save file."""
        return self.session.save.path

    @property
    def history(self) -> History:
        """Everything in the save, brought up to date."""
        self.session.refresh()
        return self.session.history

    def week(self, number: int | None = None) -> Chapter:
        """A week of a Utopia campaign; by default, the current one."""
        return self._chapter("week", number)

    def scene(self, number: int | None = None) -> Chapter:
        """A scene of a Ghosting the Edge campaign; by default, the current one."""
        return self._chapter("scene", number)

    @property
    def prompt(self) -> Prompt | None:
        """The choice that is waiting, if any."""
        waiting = self.history.waiting
        return waiting.prompt if waiting else None

    @property
    def latest(self) -> Outcome | None:
        """The waiting action, or else the last one played, whether by call or by click.

        Which action that is changes with play, so use it in a console, not in a cell that is kept.
        """
        history = self.history
        action = history.waiting or next(reversed(history.played), None)
        return Outcome(self.session, action, len(action.answers)) if action else None

    @property
    def characters(self) -> list[Any]:
        """Every player character, as a snapshot."""
        records = self.history.state.all(self.session.game.model("character"))
        return [record.model_copy(deep=True) for record in records]

    @property
    def character(self) -> Any:
        """A snapshot of the first character, or None before one is made."""
        return next(iter(self.characters), None)

    @cached_property
    def tray(self) -> "KitWidget":
        """The dice tray, as a widget of its own."""
        return self._widget("tray")

    @cached_property
    def sheet(self) -> "KitWidget":
        """The character sheet, as a widget of its own."""
        return self._widget("sheet")

    @cached_property
    def sphere(self) -> "SphereWidget":
        """The network of the cast: a widget, with `graph()` and `to_pyvis()`."""
        from utopia_nb.widgets.sphere import SphereWidget

        return SphereWidget(self.session, "sphere")

    @property
    def rolls(self) -> "pd.DataFrame":
        """A row for each skill roll."""
        return self._frame("roll")

    @property
    def ledger(self) -> "pd.DataFrame":
        """A row for each character and closed week."""
        return self._frame("ledger")

    @property
    def variable(self) -> str:
        """What the notebook calls this campaign, for the cells that the kit adds."""
        names = vars(sys.modules["__main__"]).items()
        return next((n for n, value in names if value is self and not n.startswith("_")), "game")

    def _chapter(self, unit: str, number: int | None) -> Chapter:
        game = self.session.game
        if unit != game.unit:
            raise PlayError(f"This campaign is played in {game.unit}s: use .{game.unit}(...).")
        if number is None:
            self.session.refresh()
            number = self.session.calendar.chapter
        if type(number) is not int or not 1 <= number <= 10**6:
            raise PlayError(f"{unit.title()}s are numbered from 1, so not {shorten(number)}.")
        return chapter_class(game.name)(self, number)

    def _widget(self, view: str) -> "KitWidget":
        from utopia_nb.widgets.widget import KitWidget

        return KitWidget(self.session, view)

    def _frame(self, kind: str) -> "pd.DataFrame":
        from utopia_nb.journal.frames import notes_frame

        self.session.refresh()
        return notes_frame(self.session, kind)

    def __repr__(self) -> str:
        return (
            f"<Campaign {self.path.name}, {self.session.game.unit} {self.session.calendar.chapter}>"
        )


def _located(path: str | PathLike[str]) -> Path:
    try:
        return Path(path).expanduser().resolve()
    except (TypeError, ValueError, OSError, RuntimeError):
        raise PlayError(f"{shorten(path)} is not a file name. Try 'heist.campaign'.") from None
