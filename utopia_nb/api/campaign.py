"""A campaign: a save file, and everything that can be read from it."""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from utopia_nb.api.chapter import Chapter, chapter_class
from utopia_nb.api.diary import Diary
from utopia_nb.api.opening import open_session
from utopia_nb.api.outcome import Outcome
from utopia_nb.api.progress import Progress
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.limits import whole
from utopia_nb.core.new_campaign import found
from utopia_nb.core.runs.current import opened, run_of, seen
from utopia_nb.core.session import Session
from utopia_nb.core.state.history import History
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.installed import find_game
from utopia_nb.story.diary.public import public_record
from utopia_nb.story.oracle.complications import Complication
from utopia_nb.story.threads import Clock, Thread

if TYPE_CHECKING:
    import pandas as pd

    from utopia_nb.hosts.jupyter.sphere import SphereWidget
    from utopia_nb.hosts.jupyter.widget import KitWidget
    from utopia_nb.publish.exporting import Export


class Campaign:
    """Make one with `Campaign.start` or `Campaign.open`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        if "IPython" in sys.modules:
            import_module("utopia_nb.hosts.jupyter.cells")
        opened(session)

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
        builder), `city`, `tension` (a headline or its number; rolled by default),
        `special_rules`, `length` ("campaign", "scenario" or "encounter") and `leave_out` (topics
        that tables, news and lore avoid). Any game takes `packs`, a list of homebrew files.
        A `seed` fixes the dice. `ask=False` takes every suggested answer.
        """
        seed = _checked_seed(seed)
        if not _located(path).exists():
            given = {name: whole(value) for name, value in setup.items() if value is not None}
            found(_located(path), find_game, game, seed, given)
        return cls.open(path, ask=ask)

    @classmethod
    def open(
        cls, path: str | PathLike[str], *, ask: bool = True, id: str | None = None
    ) -> "Campaign":
        """Open a campaign that exists. `ask=False` takes every suggested answer.

        With the campaign's `id`, its save is found in that folder even if it has been renamed.
        """
        return cls(open_session(_located(path), id, ask=ask))

    @classmethod
    def restore(cls, name: str, carried: str) -> "Campaign":
        """Restore the save that an exported notebook carries, in this folder, and open it.

        Newer play of the same campaign is opened instead. Different play is left alone, and the
        copy gets a numbered name.
        """
        from utopia_nb.publish.notebook.embedded_save import unpacked
        from utopia_nb.publish.notebook.save_cell import save_in_folder
        from utopia_nb.publish.saves.restoring import restore, save_name

        copy = unpacked(save_in_folder(Path.cwd(), carried), save_name(name))
        save, report = restore(copy, Path.cwd(), name)
        if report:
            print(report)
        return cls.open(save)

    def export(
        self,
        path: str | PathLike[str],
        kind: str | None = None,
        *,
        mechanics: bool = True,
        notebook: str | PathLike[str] | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> None:
        """Write the campaign as one file, without private entries or erased prose.

        `.html` is the book, or with `kind="sheet"` the printable sheet; `.md` is Markdown; `.csv`
        is "rolls" or "ledger"; `.ipynb` is a notebook that carries its save. Only its
        `kind="backup"` keeps what is private. `mechanics=False` tells the story alone. Markdown
        cells come from `notebook`, by default the campaign's own. `progress` is called with the
        share that is done, in place of the progress bar. A file in the way is never lost: the
        export says where it is kept.
        """
        from utopia_nb.publish.exporting import kind_for

        target = _located(path)
        export = self._export(kind_for(target, kind), notebook, mechanics=mechanics)
        if report := export.write(target, progress or Progress()).report:
            print(report)

    def share(
        self,
        folder: str | PathLike[str],
        repo: str,
        *,
        branch: str = "HEAD",
        notebook: str | PathLike[str] | None = None,
    ) -> str:
        """Write a folder to push to the GitHub `repo`, "owner/name". Returns its Binder link."""
        from utopia_nb.publish.binder.repository import Share
        from utopia_nb.publish.work import finished

        share = Share(self._export("notebook", notebook), repo, branch)
        if report := share.write(_located(folder), finished(share.files(), Progress())):
            print(report)
        return share.link

    def fork(
        self,
        path: str | PathLike[str],
        *,
        week: int | None = None,
        scene: int | None = None,
        seed: int | str | None = None,
    ) -> "Campaign":
        """Branch off into a new save, which plays that week or scene afresh with new dice.

        Without one it goes on from the end. Made again, it reopens the same fork. It keeps
        everything, private entries too.
        """
        from utopia_nb.publish.saves.forking import fork

        seed, week, scene = _checked_seed(seed), whole(week), whole(scene)
        for unit, number in (("week", week), ("scene", scene)):
            if number is not None:
                self._chapter(unit, number)
        fork(self.session, _located(path), week or scene, seed)
        forked = self.open(path, ask=self.session.ask)
        run_of(forked.session).only_own = True
        return forked

    def keep(self, version: Literal["mine", "file"]) -> None:
        """Choose what to go on with, after the save was replaced or removed while it was open.

        "mine" puts back what was played here, and "file" takes what replaced it. The other is kept
        as a save of its own. When there is nothing to choose, it does nothing.
        """
        with self.session.lock:
            report = self.session.save.keep(version)
            self.session.refresh()
        if report:
            print(report)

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
        waiting = seen(self.session).history.waiting
        return waiting.prompt if waiting else None

    @property
    def latest(self) -> Outcome | None:
        """The waiting action, or else the last one played, whether by call or by click."""
        history = seen(self.session).history
        action = history.waiting or next(reversed(history.played), None)
        if action is None:
            return None
        run_of(self.session).rejoin(action.id)
        return Outcome(self.session, action, len(action.answers))

    @property
    def characters(self) -> list[Any]:
        """Every player character, as a snapshot."""
        records = seen(self.session).history.state.all(self.session.game.model("character"))
        return [record.model_copy(deep=True) for record in records]

    @property
    def character(self) -> Any:
        """A snapshot of the first character still in play, or None."""
        characters, playing = self.characters, seen(self.session).look().who
        return next((each for each in characters if each.id == playing), None)

    @property
    def threads(self) -> list[Any]:
        """The open threads and the progress clocks."""
        state = seen(self.session).history.state
        return [*state.all(Thread), *state.all(Clock)]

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

    @property
    def variable(self) -> str:
        """What the notebook calls this campaign, for the cells that the kit adds."""
        names = vars(sys.modules["__main__"]).items()
        return next((n for n, value in names if value is self and not n.startswith("_")), "game")

    def _chapter(self, unit: str, number: int | None) -> Chapter:
        game = self.session.game
        if unit != game.unit:
            raise PlayError(f"This campaign is played in {game.unit}s: use .{game.unit}(...).")
        is_current = number is None
        number = seen(self.session).calendar.chapter if number is None else whole(number)
        if type(number) is not int or not 1 <= number <= LAST_CHAPTER:
            raise PlayError(
                f"{unit.title()}s are numbered from 1 to {LAST_CHAPTER:,}, not {shorten(number)}."
            )
        return chapter_class(game.name)(self, number, is_current=is_current)

    def _export(
        self, kind: str, notebook: str | PathLike[str] | None, *, mechanics: bool = True
    ) -> "Export":
        from utopia_nb.publish.exporting import Export

        source = None if notebook is None else _located(notebook)
        return Export(self.session, kind, source, mechanics)

    def _widget(self, view: str) -> "KitWidget":
        from utopia_nb.hosts.jupyter.widget import KitWidget

        return KitWidget(self.session, view)

    def _frame(self, kind: str) -> "pd.DataFrame":
        from utopia_nb.story.charts.frames import notes_frame

        return notes_frame(seen(self.session), kind)

    def __repr__(self) -> str:
        return (
            f"<Campaign {self.path.name}, {self.session.game.unit} {self.session.calendar.chapter}>"
        )


def _checked_seed(seed: object) -> int | str | None:
    seed = whole(seed)
    if not isinstance(seed, int | str | None):
        raise PlayError(f"A seed is a whole number or some text, not {shorten(seed)}.")
    return seed


def _located(path: str | PathLike[str]) -> Path:
    try:
        located = Path(path).expanduser().resolve()
    except (TypeError, ValueError, OSError, RuntimeError):
        raise PlayError(f"{shorten(path)} is not a file name. Try 'heist.campaign'.") from None
    check_name(located)
    return located
