"""The site's start page."""

import json
import re
import shutil
from pathlib import Path

from markupsafe import Markup

from utopia_nb.core.shipped import shipped
from utopia_nb.core.storage.finding import saves_in
from utopia_nb.hosts.notebook_folder import NotebookFolder
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.learning.course import NOTEBOOKS, LessonScript
from utopia_nb.widgets.panels.library.page import LibraryPage
from utopia_nb.widgets.parts import Intent, Reply

_LESSONS_VIEW = re.compile(r'from utopia_nb import Lesson\s+Lesson\("[\w-]+"\)\.(practice|quiz)')


class SiteFolder(NotebookFolder):
    """A folder in which no notebook is ever run."""

    runs_notebooks = False

    def __init__(self, path: Path, notebooks: Path | None = None) -> None:
        """Make the folder, with the lessons and examples in `notebooks`, or else the kit's."""
        shutil.copytree(notebooks or shipped("notebooks"), path, copy_function=shutil.copyfile)
        super().__init__(path)
        self.published: list[dict[str, str]] = []
        """The `name`, `title` and `byline` of each campaign whose book is on the site."""
        self._scripts = [
            script
            for script in super().scripts()
            if all(
                kind != "code" or _LESSONS_VIEW.fullmatch(source)
                for kind, source in self.cells_of(script)
            )
        ]

    def scripts(self) -> list[LessonScript]:
        """The lessons that have no Python of their own."""
        return self._scripts

    def cells_of(self, script: LessonScript) -> list[tuple[str, str]]:
        """The type and source of each cell of a lesson."""
        notebook = json.loads((self.path / NOTEBOOKS / script.notebook).read_bytes())
        return [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]


class SiteLibrary(LibraryPage):
    """It also says how safe the browser's storage is, and can make room in it."""

    def __init__(self, folder: SiteFolder) -> None:
        super().__init__(folder)
        self._folder, self._erasing = folder, False
        self.storage = ""
        """What the browser has said of it: "persistent" or "temporary"."""

    def banners(self) -> Markup:
        """Where campaigns are kept, and the way to erase the deleted ones."""
        return render(
            "hosts/web/page/library.html",
            storage=self.storage if saves_in(self._folder.path) else "",
            deleted=len(list(self._folder.path.glob("deleted/*/*.campaign"))),
            published=self._folder.published,
            erasing=self._erasing,
        )

    def answer(self, message: Intent) -> Reply:
        """Erase the deleted campaigns once that is confirmed, or do what any library does."""
        if message["do"] == "erase":
            if self._erasing and message.get("sure"):
                shutil.rmtree(self._folder.path / "deleted", ignore_errors=True)
            self._erasing, self.report = message.get("sure") is None, None
            return {}
        return super().answer(message)
