"""The start page's library, from Python."""

from os import PathLike
from pathlib import Path
from typing import get_args

from utopia_nb.api.arguments import located
from utopia_nb.api.campaign import Campaign
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.storage.finding import campaign_id
from utopia_nb.publish.library.listing import Listing, Place


class Library:
    """The campaigns in a folder. Name one by its title or its file. Any call can be run again."""

    def __init__(self, folder: str | PathLike[str] = ".") -> None:
        from utopia_nb.publish.library.folder import Folder  # Slow to import.
        from utopia_nb.publish.library.remembered import TEXTS, Remembered

        if not (path := located(folder)).is_dir():
            raise PlayError(f"{shorten(str(folder))} is not a folder. Name one that exists.")
        self._folder = Folder(path)
        self._given = Remembered(path, "titles", TEXTS)
        """The campaign that each title was given to, which a second run still means by it."""

    @property
    def campaigns(self) -> list[Listing]:
        """Each has a `title`, `file`, `summary` and `place`: library, archive or deleted."""
        return self._folder.listings()

    def create(self, title: str, game: str = "utopia") -> Campaign:
        """Begin a campaign with its notebook, or reopen the one that has this title."""
        return self._titled(self._find(title) or self._folder.create(title, game), title)

    def open(self, name: str) -> Campaign:
        """Open a campaign."""
        return self._opened(self._require(name))

    def notebook(self, name: str) -> Path:
        """A campaign's notebook, once it has a cell for every week or scene."""
        from utopia_nb.publish.library.rewriting import add_missing_chapters, editing

        session = self.open(name).session
        path = self._folder.path / self._folder.address(self._require(name))
        with editing(path) as cells:
            add_missing_chapters(cells, session.game.method, session.calendar.numbers)
        return path

    def rename(self, name: str, title: str) -> Campaign:
        """Give a campaign a title, and its files that name."""
        file = self._require(name)
        self._remember(file, name)
        return self._titled(self._folder.rename(file, title), title)

    def duplicate(self, name: str, title: str) -> Campaign:
        """Copy a campaign or an example under a new title, or reopen the copy that has it."""
        examples = {fold(save.stem): save for save in self._folder.example_saves()}
        if made := self._find(title):
            if made == self._find(name):
                raise PlayError(f"Give the copy of {shorten(name)} a title of its own.")
            return self._opened(made)
        example = None if self._find(name) else examples.get(fold(Path(name).stem))
        file = str(example) if example else self._require(name)
        return self._titled(self._folder.duplicate(file, title), title)

    def archive(self, name: str) -> None:
        """Move a campaign to the folder `archive`."""
        self._move(name, "archive")

    def delete(self, name: str) -> None:
        """Move a campaign to the folder `deleted`, from where it can be brought back."""
        self._move(name, "deleted")

    def bring_back(self, name: str) -> Campaign:
        """Return an archived or deleted campaign to the library."""
        return self._opened(self._move(name, "library"))

    def open_file(self, path: str | PathLike[str]) -> Campaign:
        """Add the campaign in a save or an exported notebook, without running any of its code."""
        file, report = self._folder.take_in(located(path))
        print(report)
        return self._opened(file)

    def _move(self, name: str, place: Place) -> str:
        file = self._require(name)
        self._remember(file, name)
        return self._folder.move(file, place)

    def _opened(self, file: str) -> Campaign:
        return Campaign.open(self._folder.path / file)

    def _titled(self, file: str, title: str) -> Campaign:
        self._remember(file, title)
        return self._opened(file)

    def _remember(self, file: str, name: str) -> None:
        campaign = campaign_id(self._folder.path / file) or ""
        self._given.replace({**self._given.values, fold(name): campaign})

    def _find(self, name: str) -> str | None:
        if not isinstance(name, str):
            raise PlayError(f"Name a campaign by its title or its file, not {shorten(name)}.")
        listings = [each for each in self._folder.listings(quick=True) if not each.unopened]
        for place in get_args(Place):
            here = [each for each in listings if each.place == place]
            found = [each for each in here if name in (each.file, Path(each.file).name)]
            found = found or [each for each in here if fold(each.title) == fold(name)]
            if len(found) > 1:
                files = ", ".join(each.file for each in found[:5])
                raise PlayError(f"Several campaigns are called {shorten(name)}. Name one: {files}.")
            if found:
                return found[0].file
        return self._folder.file_of(self._given.values.get(fold(name), ""))

    def _require(self, name: str) -> str:
        if file := self._find(name):
            return file
        titles = [each.title for each in self._folder.listings(quick=True)]
        raise unknown(name, titles, "campaign")

    def __repr__(self) -> str:
        return f"<Library {self._folder.path.name}>"
