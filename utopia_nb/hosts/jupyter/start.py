"""The start page of a folder of notebooks."""

from pathlib import Path

from markupsafe import Markup

from utopia_nb.hosts.jupyter.view_widget import ViewWidget
from utopia_nb.hosts.notebook_folder import NotebookFolder
from utopia_nb.publish.saves.browser_copy import is_within
from utopia_nb.story.templating import render
from utopia_nb.widgets.panels.browser_copy.restore import CopyOffers, on_binder
from utopia_nb.widgets.panels.library.page import LibraryPage
from utopia_nb.widgets.parts import Intent, Reply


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
