"""Making an export. All but a backup are made from a cleaned copy, so none can leak."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import fold, match
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.publish.book.contents import BookContents
from utopia_nb.publish.book.pages import book, sheet_page
from utopia_nb.publish.files.folder import ExportFolder
from utopia_nb.publish.files.replacing import Placed, place
from utopia_nb.publish.files.written import Source
from utopia_nb.publish.library.pairing import find_notebook
from utopia_nb.publish.markdown import markdown_file
from utopia_nb.publish.notebook.cells import restoring_source
from utopia_nb.publish.notebook.embedded_save import packed
from utopia_nb.publish.notebook.own_cells import own_cells_of
from utopia_nb.publish.runnable import BACKUP_WARNING, CARRIED, runnable
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.saves.restoring import portable_name
from utopia_nb.publish.sharing.local_paths import path_scrubber
from utopia_nb.publish.sharing.shared_copy import cleaned
from utopia_nb.publish.tables import csv_file
from utopia_nb.publish.work import Work, Writing, between, finished, zipping

T = TypeVar("T")

KINDS = {
    "book": ".html",
    "sheet": "-sheet.html",
    "markdown": ".md",
    "rolls": "-rolls.csv",
    "ledger": "-ledger.csv",
    "notebook": "-shared.ipynb",
    "backup": "-backup.ipynb",
    "vault": "-vault.zip",
}
"""What can be exported, and how its file's name ends. Each format's default comes first."""


@dataclass
class Export:
    """One export of a campaign."""

    session: Session
    kind: str
    notebook: Path | None = None
    """Where the player's Markdown cells are; by default, the notebook with the save's name."""
    mechanics: bool = True

    def __post_init__(self) -> None:
        self.name = portable_name(self.session.save.path)

    @property
    def file_name(self) -> str:
        """What to call the file."""
        return Path(self.name).stem + KINDS[self.kind]

    def made_by(self, writer: Callable[[Copy, BookContents], Work[T]]) -> Work[T]:
        """Run a writer on the campaign as it stands now, however play goes on meanwhile."""
        yield 0
        save, backup = self.session.save.path, self.kind == "backup"
        scrub = None if backup else path_scrubber(save.parent)
        own_cells = own_cells_of(self._notebook(), save.stem, scrub)
        copy = Copy.of(self.session) if backup else cleaned(self.session)
        yield 0.3
        reading = BookContents(copy.session(self.name), own_cells, self.mechanics)
        if not backup and (paragraphs := reading.session.game.notice):
            copy.header["notice"] = " ".join(paragraphs)
        yield 0.5
        made = yield from between(0.5, 0.95, writer(copy, reading))
        yield 1
        return made

    def writing(self) -> Writing:
        """Make the file."""
        return self.made_by(self._writer)

    def _writer(self, copy: Copy, reading: BookContents) -> Writing:
        if self.kind in ("notebook", "backup"):
            remarks = [BACKUP_WARNING, CARRIED] if self.kind == "backup" else [CARRIED]
            save = packed(copy)
            return runnable(reading, restoring_source(self.name, fingerprint(save)), remarks, save)
        if self.kind == "vault":
            return zipping(_vault(copy, reading))
        if self.kind in ("rolls", "ledger"):
            return csv_file(reading, self.kind.removesuffix("s"))
        return {"book": book, "sheet": sheet_page, "markdown": markdown_file}[self.kind](reading)

    def write(self, path: Path, progress: Callable[[float], object]) -> Placed:
        """Make the file and put it at `path`, without losing what is there."""
        check_name(path)
        source = self.source(self.kind)
        if self.kind == "vault" and path.suffix.lower() != ".zip":
            files = finished(self.made_by(_vault), progress)
            return Placed(path, ExportFolder(path, source).fill(files))
        return place(path, finished(self.writing(), progress), source)

    def source(self, kind: str) -> Source:
        """What the export is made from, by which a later one knows whether it may replace it."""
        self.session.refresh()
        history, stem = self.session.history, self.session.save.path.stem
        copy = Copy(history.header, history.steps)
        own_cells = own_cells_of(self._notebook(), stem, None)
        cells = sum(map(len, own_cells.cells.values())) + (own_cells.title != stem)
        steps = [str(step["id"]) for step in copy.steps]
        return Source(self.session.history.id, kind, steps, copy.cleaned, cells)

    def _notebook(self) -> Path | None:
        return self.notebook or find_notebook(self.session.save.path)


def _vault(_: Copy, reading: BookContents) -> Work[dict[str, bytes]]:
    from utopia_nb.publish.vault.writing import VaultWriter  # Slow to import.

    return VaultWriter(reading).files()


def kind_for(path: Path, kind: str | None) -> str:
    """The kind that was asked for, or else the one that the file's name suggests."""
    if fold(str(kind)) == "vault":
        return "vault"
    fitting = [each for each, end in KINDS.items() if Path(f"a{end}").suffix == path.suffix.lower()]
    if not fitting:
        raise PlayError(
            f"An export ends in .html, .md, .ipynb, .csv or .zip, unlike {shorten(path.name)}."
            ' For a folder of notes, give the kind "vault".'
        )
    if kind is None:
        # Keeping private entries is never guessed from a name.
        named = (k for k in fitting if k != "backup" and path.stem.lower().endswith(k))
        return next(named, fitting[0])
    return match(str(kind), fitting, f"kind of {path.suffix} export")
