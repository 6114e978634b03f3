"""Taking in a save or an exported notebook that somebody sent. None of its code is run."""

from pathlib import Path

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import free_save
from utopia_nb.core.storage.finding import saves_in, saves_of
from utopia_nb.installed import find_game
from utopia_nb.publish.library.notebook_file import NAMES_A_SAVE, carried_in, title_of
from utopia_nb.publish.library.pairing import Pairing, free_notebook
from utopia_nb.publish.library.rewriting import Cells, copied_cells, write_from
from utopia_nb.publish.notebook.cells import literal_text
from utopia_nb.publish.notebook.embedded_save import unpacked
from utopia_nb.publish.notebook.own_cells import read_notebook
from utopia_nb.publish.saves.copies import Copy
from utopia_nb.publish.saves.restoring import Restored, restore


def receive(
    file: Path, folder: Path, content: bytes | None = None, *, only_keeping: bool = False
) -> Restored:
    """Put the file's campaign in the folder with a notebook, and replace no play that is there.

    With `content`, `file` only names it. A folder that is `only_keeping` notebooks can neither
    run nor edit them. So it keeps code as code, and a notebook's cells replace those that it has.
    """
    copy, title, cells = _contents(file, content, folder if only_keeping else None)
    before = saves_in(folder)
    known = saves_of(folder, str(copy.header.get("id")))
    save, report = restore(copy, folder, (known[0] if known else free_save(folder, title)).name)
    if save not in before and not known:
        report = f"Added “{title}” to your campaigns." + report.removeprefix(
            f"Restored {save.name}."
        )
    present = Pairing(folder).notebook_of(save)
    if only_keeping and cells:
        if present:
            present.path.unlink()
        kept = present.path if present else free_notebook(save)
        write_from(copied_cells(cells, keep_code=True), kept, Session(save, find_game), title)
        report = f"{report} The notebook's own cells are kept for Download, and never run here."
    elif present is None or (present.exported and save not in before):
        copies = copied_cells(cells, keep_code=False)
        write_from(copies, free_notebook(save), Session(save, find_game), title)
        if any(cell.cell_type == "raw" for cell in copies):
            report += " Its code cells were kept as text, and never run."
    return Restored(save, report.strip() or f"You already have all of that, in {save.name}.")


def _contents(file: Path, content: bytes | None, folder: Path | None) -> tuple[Copy, str, Cells]:
    """A notebook that carries no save may be that of a campaign in the `folder`."""
    if content is None and not file.is_file():
        raise PlayError(f"There is no file {shorten(file.name)}. Check its name and folder.")
    if file.suffix.lower() != ".ipynb":
        return Copy.read(file) if content is None else Copy.parse(content, file.name), file.stem, []
    cells = read_notebook(file, content).cells
    title = title_of(cells)[0] or file.stem
    if not (carried := carried_in(file, content)):
        if folder and (save := _opened_by(cells, folder)):
            return Copy.read(save), title, cells
        raise PlayError(
            f"{file.name} carries no save. Ask for the notebook that the Share tab makes, or for"
            " the .campaign file."
        )
    return unpacked(carried, file.name), title, cells


def _opened_by(cells: Cells, folder: Path) -> Path | None:
    for cell in cells:
        if cell.cell_type == "code" and (call := NAMES_A_SAVE.search(cell.source)):
            named = [save for save in saves_in(folder) if save.name == literal_text(call["save"])]
            return next(iter(saves_of(folder, call["id"]) if call["id"] else named), None)
    return None
