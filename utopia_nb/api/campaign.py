"""A campaign: opening its save, reaching its chapters, and making copies of it."""

import sys
from collections.abc import Callable
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, cast, overload

from utopia_nb.api.arguments import checked_seed, located
from utopia_nb.api.chapter import Chapter, chapter_class
from utopia_nb.api.opening import open_session
from utopia_nb.api.overview import Overview
from utopia_nb.api.progress import Progress
from utopia_nb.core.errors import PlayError
from utopia_nb.core.limits import whole
from utopia_nb.core.new_campaign import found
from utopia_nb.core.runs.current import opened, run_of, seen
from utopia_nb.core.session import Session, check_chapter
from utopia_nb.installed import find_game

if TYPE_CHECKING:
    from utopia_nb.api import games
    from utopia_nb.publish.exporting import Export


class Campaign(Overview):
    """Make one with `Campaign.start` or `Campaign.open`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        if "IPython" in sys.modules:
            import_module("utopia_nb.hosts.jupyter.cells")
        opened(session)

    # fmt: off
    @overload
    @classmethod
    def start(  # type: ignore[overload-overlap]
        cls, path: str | PathLike[str], *, game: Literal["utopia"] = "utopia",
        seed: int | str | None = None, ask: bool = True, **setup: Unpack["games.UtopiaSetup"],
    ) -> "games.UtopiaCampaign": ...
    @overload
    @classmethod
    def start(  # type: ignore[overload-overlap]
        cls, path: str | PathLike[str], *, game: Literal["ghosting"],
        seed: int | str | None = None, ask: bool = True, **setup: Unpack["games.GhostingSetup"],
    ) -> "games.GhostingCampaign": ...
    @overload
    @classmethod
    def start(
        cls, path: str | PathLike[str], *, game: str, **setup: Any,
    ) -> "games.OtherCampaign": ...
    # fmt: on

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
        `world` is "off", "gentle" or "harsh". To carry on from paper, give the `first_chapter` to
        play and the `story_so_far`.
        A `seed` fixes the dice. `ask=False` takes every suggested answer.
        """
        seed = checked_seed(seed)
        if not located(path).exists():
            given = {name: whole(value) for name, value in setup.items() if value is not None}
            found(located(path), find_game, game, seed, given)
        return cls.open(path, ask=ask)

    @classmethod
    def open(cls, path: str | PathLike[str], *, ask: bool = True, id: str | None = None) -> Self:
        """Open a campaign that exists. `ask=False` takes every suggested answer.

        With the campaign's `id`, its save is found in that folder even if it has been renamed.
        """
        return cls(open_session(located(path), id, ask=ask))

    @classmethod
    def restore(cls, name: str, carried: str) -> Self:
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
        """Write the campaign out, without private entries or erased prose.

        `.html` is the book, or with `kind="sheet"` the printable sheet; `.md` is Markdown; `.csv`
        is "rolls" or "ledger"; `.ipynb` is a notebook that carries its save. Only its
        `kind="backup"` keeps what is private. `kind="vault"` is a folder or `.zip` for Obsidian.
        `mechanics=False` tells the story alone. Markdown
        cells come from `notebook`, by default the campaign's own. `progress` is called with the
        share that is done, in place of the progress bar. A file in the way is never lost: the
        export says where it is kept.
        """
        from utopia_nb.publish.exporting import kind_for

        target = located(path)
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
        if report := share.write(located(folder), finished(share.files(), Progress())):
            print(report)
        return share.link

    def fork(
        self,
        path: str | PathLike[str],
        *,
        week: int | None = None,
        scene: int | None = None,
        chapter: int | None = None,
        seed: int | str | None = None,
    ) -> Self:
        """Branch off into a new save, which plays that week or scene afresh with new dice.

        `chapter` does for either, and for any other game. Without one it goes on from the end.
        Made again, it reopens the same fork. It keeps everything, private entries too.
        """
        from utopia_nb.publish.saves.forking import fork

        seed, given = checked_seed(seed), {"week": week, "scene": scene, "chapter": chapter}
        numbers = [self._chapter(method, n).number for method, n in given.items() if n is not None]
        fork(self.session, located(path), next(iter(numbers), None), seed)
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

    def week(self, number: int | None = None) -> "games.Week":
        """A week of a Utopia campaign; by default, the current one."""
        return cast("games.Week", self._chapter("week", number))

    def scene(self, number: int | None = None) -> "games.Scene":
        """A scene of a Ghosting the Edge campaign; by default, the current one."""
        return cast("games.Scene", self._chapter("scene", number))

    def chapter(self, number: int | None = None) -> Any:
        """A chapter of a campaign of any game; by default, the current one. It is not typed."""
        return self._chapter("chapter", number)

    @property
    def variable(self) -> str:
        """What the notebook calls this campaign, for the cells that the kit adds."""
        names = vars(sys.modules["__main__"]).items()
        return next((n for n, value in names if value is self and not n.startswith("_")), "game")

    def _chapter(self, method: str, number: int | None) -> Chapter:
        game, unit = self.session.game, self.session.game.unit
        if method not in (game.method, "chapter"):
            raise PlayError(f"This campaign is played in {unit}s: use .{game.method}(...).")
        is_current = number is None
        number = seen(self.session).calendar.chapter if number is None else whole(number)
        check_chapter(self.session, number)
        return chapter_class(game.name)(self, number, is_current=is_current)

    def _export(
        self, kind: str, notebook: str | PathLike[str] | None, *, mechanics: bool = True
    ) -> "Export":
        from utopia_nb.publish.exporting import Export

        source = None if notebook is None else located(notebook)
        return Export(self.session, kind, source, mechanics)

    def __repr__(self) -> str:
        return (
            f"<Campaign {self.path.name}, {self.session.game.unit} {self.session.calendar.chapter}>"
        )
