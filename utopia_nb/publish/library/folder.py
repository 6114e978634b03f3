"""The campaigns in a folder, and all that the start page does with them."""

import math
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.new_campaign import found
from utopia_nb.core.session import Session
from utopia_nb.core.state.records import LONGEST_LINE
from utopia_nb.core.storage.divergence import diverged
from utopia_nb.core.storage.file_names import free_save, numbered, slug
from utopia_nb.core.storage.file_store import ORIGINALS
from utopia_nb.core.storage.finding import campaign_id, saves_in
from utopia_nb.installed import find_game
from utopia_nb.publish.library.copying import fork_with_notebook, relative
from utopia_nb.publish.library.examples import EXAMPLES, is_example
from utopia_nb.publish.library.listing import Listing, Place, Summary
from utopia_nb.publish.library.moving import move, own_notebooks
from utopia_nb.publish.library.notebook_file import Stamp, stamp
from utopia_nb.publish.library.pairing import Pairing, notebook_for
from utopia_nb.publish.library.receiving import receive
from utopia_nb.publish.library.rewriting import editing, set_title
from utopia_nb.publish.library.summaries import Summaries
from utopia_nb.publish.saves.restoring import portable_name

_READ_AT_ONCE = 1_000_000
"""How many bytes of changed saves a quick listing reads."""


class Folder:
    """A campaign is named by its `Listing.file`. Archived and deleted ones get a folder each."""

    runs_notebooks = True
    """If not, a notebook that is taken in keeps its code as code, for where it is run later."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._summaries = Summaries(path)

    def listings(self, *, quick: bool = False, one_more: bool = False) -> list[Listing]:
        """Every campaign, the most recently played first.

        A `quick` list leaves long saves that have changed unread, or with `one_more` all but one.
        """
        places = self._places()
        pairings = {each: Pairing(each) for each in {self.path, *(save.parent for save in places)}}
        saves = sorted(places, key=stamp, reverse=True)
        known = self._summaries.of(saves, _READ_AT_ONCE if quick else math.inf, one_more=one_more)
        listings = [
            self._listing(save, places[save], pairings[save.parent], known) for save in saves
        ]
        held = {campaign for pairing in pairings.values() for campaign in pairing.ids.values()}
        return listings + [
            Listing(each.path.name, each.title or each.path.stem, "library", 0, unopened=True)
            for each in pairings[self.path].notebooks
            if each.exported and each.campaign and each.campaign not in held
        ]

    def _listing(
        self, save: Path, place: Place, pairing: Pairing, known: dict[Path, Summary | str]
    ) -> Listing:
        notebook = pairing.words_of(save)
        # Comparing copies reads them whole, so it waits until each has had its turn to be read.
        copies = [(each, stamp(each)) for each in pairing.copies_of(save)]
        compared = len(copies) > 1 and all(each in known for each, _ in copies)
        pairs = _diverged(tuple(copies)) if compared else []
        about = known.get(save)
        return Listing(
            self._file(save),
            (notebook and notebook.title) or save.stem,
            place,
            played=stamp(save)[0] / 1e9,
            summary=about if isinstance(about, Summary) else None,
            problem=about if isinstance(about, str) else "",
            diverged_from=tuple(p.name for pair in pairs if save in pair for p in pair - {save}),
            notebooks=tuple(self._file(each.path) for each in own_notebooks(pairing, save)),
        )

    def _places(self) -> dict[Path, Place]:
        beside_examples = (save for save in saves_in(self.path / EXAMPLES) if not is_example(save))
        places: dict[Path, Place] = dict.fromkeys(
            [*saves_in(self.path), *beside_examples], "library"
        )
        for place in ("archive", "deleted"):
            for folder in (self.path / place).glob("*/"):
                places.update(dict.fromkeys(saves_in(folder), place))
        return places

    def file_of(self, campaign: str) -> str | None:
        """Where the campaign with this id is."""
        return next((self._file(s) for s in self._places() if campaign_id(s) == campaign), None)

    def put_away(self) -> list[Path]:
        """The saves that are archived or deleted."""
        return [save for save, place in self._places().items() if place != "library"]

    def example_saves(self) -> list[Path]:
        """The kit's examples that are in this folder."""
        return [save for save in saves_in(self.path / EXAMPLES) if is_example(save)]

    def create(self, title: str, game: str, **setup: object) -> str:
        """Begin a campaign, with any of the `setup` that `Campaign.start` takes."""
        title = _checked(title or "My campaign")
        save = free_save(self.path, title)
        found(save, find_game, game, None, setup)
        notebook_for(Session(save, find_game), title)
        return self._file(save)

    def address(self, file: str) -> str:
        """The notebook that shows a campaign. One that has gone is rebuilt."""
        save = self._save(file)
        notebook = Pairing(save.parent).notebook_of(save)
        return self._file(notebook.path if notebook else notebook_for(Session(save, find_game)))

    def rename(self, file: str, title: str) -> str:
        """Give a campaign a title, and its files that name."""
        save, title = self._own_save(file), _checked(title)
        file = self._file(move(save, save.with_stem(slug(title))))
        with editing(self.path / self.address(file)) as cells:
            set_title(cells, title)
        return file

    def duplicate(self, file: str, title: str = "") -> str:
        """Copy a campaign or an example, as a new campaign with new dice."""
        save = self._save(file)
        label = "my copy" if is_example(save) else "copy"
        session, title = Session(save, find_game), title and _checked(title)
        return self._file(fork_with_notebook(session, None, title=title, label=label)[0].save.path)

    def move(self, file: str, place: Place) -> str:
        """Archive or delete a campaign, or bring it back to the library."""
        save = self._own_save(file)
        was = self._places()[save]
        if was == place:
            return file
        folder = self.path
        if place != "library":
            names = numbered(self.path / place / f"{slug(save.stem)}")
            folder = next(each for each in names if not os.path.lexists(each))
        target = move(save, folder / save.name)
        if was != "library":
            _remove_if_empty(save.parent)
        return self._file(target)

    def take_in(self, file: Path, content: bytes | None = None) -> tuple[str, str]:
        """Add the campaign in a save or an exported notebook, and say how that went."""
        save, report = receive(file, self.path, content, only_keeping=not self.runs_notebooks)
        return self._file(save), report

    def receive(self, name: str, content: bytes | None) -> tuple[str, str]:
        """`take_in` a file from the browser, or without `content` an unopened one from the list."""
        if content is None:
            return self.take_in(self.path / Path(name).name)
        ending = ".ipynb" if name.lower().endswith(".ipynb") else ".campaign"
        return self.take_in(Path(portable_name(Path(name))).with_suffix(ending), content)

    def _file(self, path: Path) -> str:
        return relative(path, self.path)

    def _save(self, file: str) -> Path:
        save = self.path / file
        if save not in self._places() and save not in self.example_saves():
            raise PlayError(
                f"{shorten(save.name)} has been renamed or moved since this list was drawn, so"
                " nothing was changed. Pick the campaign again."
            )
        return save

    def _own_save(self, file: str) -> Path:
        if is_example(save := self._save(file)):
            raise PlayError("An example stays as it is. Choose Play on for a copy of your own.")
        return save


@lru_cache(maxsize=64)
def _diverged(copies: tuple[tuple[Path, Stamp], ...]) -> list[set[Path]]:
    return [{each.one, each.other} for each in diverged(save for save, _ in copies)]


def _checked(title: object) -> str:
    if not isinstance(title, str) or not title.strip() or len(title) > LONGEST_LINE:
        raise PlayError(f"Give the campaign a title of 1 to {LONGEST_LINE:,} characters.")
    return " ".join(title.encode(errors="replace").decode().split())


def _remove_if_empty(folder: Path) -> None:
    """Tidy the folder that a campaign has left, and the archive or bin if that was its last."""
    for litter in (folder / ORIGINALS / ".gitignore", folder / ".library" / "notebooks.json"):
        with suppress(OSError):
            if list(litter.parent.iterdir()) == [litter]:
                litter.unlink()
                litter.parent.rmdir()
    with suppress(OSError):
        folder.rmdir()
        folder.parent.rmdir()
