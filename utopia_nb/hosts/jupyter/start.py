"""The start page of a folder of notebooks."""

from pathlib import Path

from markupsafe import Markup

from utopia_nb.hosts.jupyter.view_widget import ViewWidget
from utopia_nb.installed import game_titles
from utopia_nb.publish.library.copying import relative
from utopia_nb.publish.library.examples import EXAMPLES
from utopia_nb.publish.library.folder import Folder
from utopia_nb.publish.library.pairing import Pairing
from utopia_nb.publish.saves.browser_copy import is_within
from utopia_nb.story.markup import markdown
from utopia_nb.story.search.excerpts import excerpt
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.browser_copy.restore import CopyOffers, on_binder
from utopia_nb.widgets.panels.learning.course import NOTEBOOKS, script_named, series
from utopia_nb.widgets.panels.learning.quiz import answers_to
from utopia_nb.widgets.panels.library.cards import Course, Example, Lesson
from utopia_nb.widgets.panels.library.page import LibraryPage
from utopia_nb.widgets.parts import Intent, Reply


class NotebookFolder(Folder):
    """A folder's campaigns, with the lessons and examples whose notebooks are in it."""

    def courses(self) -> list[Course]:
        """Each game's lessons."""
        learn, courses = self.path / NOTEBOOKS, []
        for game, title in game_titles().items():
            scripts = [each for each in series(game) if (learn / each.notebook).is_file()]
            lessons = [
                Lesson(s.name, s.title, s.about, len(answers_to(s, learn)) == len(s.questions))
                for s in scripts
            ]
            if lessons:
                courses.append(Course(title, sum(each.minutes for each in scripts), lessons))
        return courses

    def lesson_address(self, name: str) -> str:
        """A lesson's notebook."""
        return f"{NOTEBOOKS}/{script_named(name).notebook}"

    def examples(self) -> list[Example]:
        """Every example that has a notebook."""
        pairing = Pairing(self.path / EXAMPLES)
        return [
            Example(
                relative(save, self.path),
                notebook.title or save.stem,
                excerpt(markdown(notebook.introduction).striptags()),
            )
            for save in self.example_saves()
            if (notebook := pairing.notebook_of(save))
        ]


class StartPage(LibraryPage):
    """It also offers the copies that the browser has kept, since this folder may be a new one."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.copies = NotebookFolder(folder), CopyOffers(folder)
        super().__init__(self.folder)

    def banners(self) -> Markup:
        """The warning on Binder, and the browser's copies."""
        return render(
            "widgets/panels/library/start.html", on_binder=on_binder(), offers=self.copies.html()
        )

    def answer(self, message: Intent) -> Reply:
        """Learn what the browser holds or restore it, or else do what the library does."""
        if message["do"] == "sync_copy":
            away = [*self.folder.put_away(), *self.folder.example_saves()]
            held = message["held"]
            self.copies.consider([h for h in held if not any(is_within(h, save) for save in away)])
            return {}
        if message["do"] != "restore_copy":
            return super().answer(message)
        self.notice = ""
        return self.copies.handle(message)


class StartWidget(ViewWidget):
    """Lists the campaigns in a folder and begins new ones."""

    def __init__(self, folder: Path) -> None:
        super().__init__(StartPage(folder))
