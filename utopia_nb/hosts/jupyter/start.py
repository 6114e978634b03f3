"""The start page: the campaigns in a folder, a new one, the lessons and the examples."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from utopia_nb.core.errors import PlayError
from utopia_nb.core.records import Protagonist
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import free_save
from utopia_nb.core.storage.new_save import found
from utopia_nb.games import TITLES, find_game
from utopia_nb.hosts.jupyter.painter import Painter
from utopia_nb.publish.forking import fork
from utopia_nb.publish.library.pairing import notebook_for
from utopia_nb.widgets.learning.course import NOTEBOOKS, script_named, scripts
from utopia_nb.widgets.learning.examples import EXAMPLES, examples_in
from utopia_nb.widgets.learning.quiz import answers_to
from utopia_nb.widgets.rescue import Rescue
from utopia_nb.widgets.screen import environment


@dataclass
class Listing:
    """One save in the folder."""

    name: str
    about: str
    opens: bool = True


class StartPage:
    """The view behind `StartWidget`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.rescue = folder, Rescue(folder)
        self.ui: dict[str, Any] = {}
        self.notice = ""

    def render(self) -> str:
        """The list, most recently played first, and the form."""
        saves = sorted(self.folder.glob("*.campaign"), key=lambda path: -path.lstat().st_mtime)
        listings = [
            _listing(path, path.lstat().st_mtime_ns, path.lstat().st_size) for path in saves
        ]
        learn = self.folder / NOTEBOOKS
        lessons = [
            (script, len(answers_to(script, learn)) == len(script.questions))
            for script in scripts().values()
            if (learn / script.notebook).is_file()
        ]
        return environment.get_template("start.html").render(
            page=self,
            listings=listings,
            games=TITLES,
            lessons=lessons,
            examples=examples_in(self.folder),
        )

    def handle(self, message: dict[str, Any]) -> dict[str, Any]:
        """Create or open a campaign, and name the notebook that the browser should open."""
        if message["do"] == "mirror":
            self.rescue.consider(message["held"])
            return {}
        self.notice = ""
        try:
            if message["do"] == "create":
                values = message["values"]
                return {"open": self._create(values.get("title", ""), values.get("game", "utopia"))}
            if message["do"] == "open":
                save = self.folder / f"{Path(message['name']).name}.campaign"
                return {"open": notebook_for(Session(save, find_game)).name}
            if message["do"] == "learn":
                return {"open": f"{NOTEBOOKS}/{script_named(message['name']).notebook}"}
            if message["do"] == "read":
                return {"open": f"{EXAMPLES}/{Path(message['name']).name}.ipynb"}
            if message["do"] == "play_on":
                return {"open": self._play_on(Path(message["name"]).name)}
            if message["do"] == "rescue":
                return self.rescue.handle(message)
        except PlayError as error:
            self.notice = str(error)
        return {}

    def _create(self, title: str, game: str) -> str:
        title = title.strip() or "My campaign"
        save = free_save(self.folder, title)
        found(save, find_game, game, None, {})
        return notebook_for(Session(save, find_game), title).name

    def _play_on(self, example: str) -> str:
        original = Session(self.folder / EXAMPLES / f"{example}.campaign", find_game)
        save = free_save(self.folder, f"my {example}")
        fork(original, save, None)
        return notebook_for(Session(save, find_game)).name


@lru_cache(maxsize=256)
def _listing(save: Path, *_stamp: int) -> Listing:
    """A long save is slow to open, so it is opened again only when its stamp changes."""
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
