"""The start page: the campaigns in a folder, and beginning a new one."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.founding import found
from utopia_nb.core.records import Protagonist
from utopia_nb.core.session import Session
from utopia_nb.games import TITLES, find_game
from utopia_nb.journal.notebook import write_notebook
from utopia_nb.widgets.painter import Painter
from utopia_nb.widgets.screen import environment

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass
class Listing:
    """One save in the folder."""

    name: str
    about: str
    opens: bool = True


class StartPage:
    """The view behind `StartWidget`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ui: dict[str, Any] = {}
        self.notice = ""

    def render(self) -> str:
        """The list, most recently played first, and the form."""
        saves = sorted(self.folder.glob("*.campaign"), key=lambda path: -path.lstat().st_mtime)
        listings = [_listing(path) for path in saves]
        return environment.get_template("start.html").render(
            page=self, listings=listings, games=TITLES
        )

    def handle(self, message: dict[str, Any]) -> dict[str, Any]:
        """Create or open a campaign, and name the notebook that the browser should open."""
        self.notice = ""
        try:
            if message["do"] == "create":
                return {
                    "open": self._create(
                        message["values"].get("title", ""), message["values"].get("game", "utopia")
                    )
                }
            if message["do"] == "open":
                return {
                    "open": self._notebook(self.folder / f"{Path(message['name']).name}.campaign")
                }
        except PlayError as error:
            self.notice = str(error)
        return {}

    def _create(self, title: str, game: str) -> str:
        title = title.strip() or "My campaign"
        stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:50] or "campaign"
        stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        free = next(
            each
            for each in stems
            if not _RESERVED_ON_WINDOWS.fullmatch(each)
            and not any((self.folder / f"{each}{end}").exists() for end in (".campaign", ".ipynb"))
        )
        save = self.folder / f"{free}.campaign"
        found(save, find_game, game, None, {})
        return self._notebook(save, title)

    def _notebook(self, save: Path, title: str = "") -> str:
        """The save's notebook, rebuilt if it has gone."""
        notebook = save.with_suffix(".ipynb")
        if not notebook.exists():
            session = Session(save, find_game)
            weeks, unit = session.calendar.chapter, session.game.unit
            write_notebook(
                notebook, save_name=save.name, title=title or save.stem, weeks=weeks, unit=unit
            )
        return notebook.name


def _listing(save: Path) -> Listing:
    try:
        session = Session(save, find_game)
        names = ", ".join(each.name for each in session.history.state.all(Protagonist))
        chapter = f"{session.game.unit} {session.calendar.chapter}"
    except PlayError as error:
        return Listing(save.stem, str(error), opens=False)
    return Listing(save.stem, f"{names or 'No character yet'} · {chapter}")


class StartWidget(Painter):
    """Lists the campaigns in a folder and begins new ones."""

    def __init__(self, folder: Path) -> None:
        super().__init__(StartPage(folder))
