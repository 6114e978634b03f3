"""Which notebook shows which save, whatever either file is called now.

A notebook states its campaign's id. One from the first release states only a file name, so its
campaign is recognised once and then remembered.
"""

import os
from collections import defaultdict
from functools import cached_property, lru_cache
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import numbered
from utopia_nb.core.storage.finding import campaign_id, saves_in
from utopia_nb.publish.library.diary_match import diary_match
from utopia_nb.publish.library.notebook_file import (
    NotebookFile,
    Stamp,
    carried_in,
    notebooks_in,
    stamp,
)
from utopia_nb.publish.library.remembered import TEXTS, Remembered
from utopia_nb.publish.notebook.embedded_save import unpacked
from utopia_nb.publish.saves.copies import Copy

_SAME_DIARY = 0.75
"""Less than all, since play and rewording may have gone on after the notebook was saved."""


class Pairing:
    """The saves and notebooks of one folder, as they are now."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ids = {save: campaign_id(save) for save in saves_in(folder)}
        self.notebooks = notebooks_in(folder)
        self._working = [each for each in self.notebooks if each.save and not each.exported]
        self._remembered = Remembered(folder, "notebooks", TEXTS)
        self._known = dict(self._remembered.values)
        self._holding: defaultdict[str | None, list[Path]] = defaultdict(list)
        for save, campaign in self.ids.items():
            self._holding[campaign].append(save)
        self.saves = {each.path: self._save_of(each) for each in self.notebooks}
        """The save that each notebook opens, if it is here."""
        self._remembered.replace(self._known)
        self._showing: defaultdict[Path | None, list[NotebookFile]] = defaultdict(list)
        for each in self.notebooks:
            self._showing[self.saves[each.path]].append(each)

    def notebooks_of(self, save: Path) -> list[NotebookFile]:
        """Every notebook that opens a save, its exports and the player's own analyses too."""
        return self._showing[save]

    def notebook_of(self, save: Path) -> NotebookFile | None:
        """The notebook that a save is played in."""
        shown = self._showing[save]
        played = (each for each in shown if each.unit or each.path.stem == save.stem)
        return max(played, key=lambda each: _rank(each, save), default=None)

    def copies_of(self, save: Path) -> list[Path]:
        """Every save here that holds the same campaign, this one too."""
        return self._holding[self.ids[save]] if self.ids.get(save) else [save]

    def words_of(self, save: Path) -> NotebookFile | None:
        """Where a save's title and cells are: in its own notebook, or else in a copy's."""
        return next(filter(None, map(self.notebook_of, [save, *self.copies_of(save)])), None)

    def meant_by(self, cell: str, source: str) -> tuple[str, Path | None]:
        """The campaign's id and its save, as far as the notebooks with this opening cell agree."""
        having = [e for e in self._working if e.opening == source and cell in ("", e.cell)]
        meanings = {(self._id_of(each), self.saves[each.path]) for each in having}
        return meanings.pop() if len(meanings) == 1 else ("", None)

    def holder(self, campaign: str, name: str, notebook: Path | None = None) -> Path | None:
        """The save of a campaign that was last known by `name`."""
        named, holding = self.folder / name, self._holding[campaign]
        if named in holding:
            return named
        twin = notebook.with_suffix(".campaign") if notebook else None
        taken = {each.save for each in self._working if each.campaign == campaign}
        return max(
            holding,
            key=lambda save: (save == twin, save.name not in taken, stamp(save)),
            default=None,
        )

    def _save_of(self, notebook: NotebookFile) -> Path | None:
        if not notebook.save:
            twin = notebook.path.with_suffix(".campaign")
            return twin if twin in self.ids else None
        if notebook.exported and len(self._holding[notebook.campaign]) > 1:
            saves = tuple((save, stamp(save)) for save in self._holding[notebook.campaign])
            return _restored_as(notebook, saves)
        named = self.folder / notebook.save
        if held := self.holder(self._id_of(notebook), notebook.save, notebook.path):
            return held
        if self._id_of(notebook):
            # A save whose header is damaged has no id, and still belongs to its notebook.
            return named if named in self.ids and not self.ids[named] else None
        if notebook.opening:
            return self._recognise(notebook)
        return named if named in self.ids else None

    def _id_of(self, notebook: NotebookFile) -> str:
        return notebook.campaign or self._known.get(_key(notebook), "")

    @cached_property
    def _spare(self) -> list[Path]:
        """The saves of campaigns that no notebook claims, by id or by name."""
        claimed = {
            self._id_of(each) or self.ids.get(self.folder / each.save) for each in self._working
        }
        return [save for save, held in self.ids.items() if held and held not in claimed]

    def _recognise(self, notebook: NotebookFile) -> Path | None:
        """The save of a notebook that states no id."""
        path = self.folder / notebook.save
        named = path if path in self.ids else None
        if not self._spare:
            return self._remember(notebook, named)
        for save in filter(None, (named, *self._spare)):
            match = diary_match(notebook.path, save)
            if match is None:
                return self._without_diary(notebook, named)
            if match >= _SAME_DIARY:
                return self._remember(notebook, save)
        twin = notebook.path.with_suffix(".campaign")
        return named or (twin if twin in self._spare else None)

    def _without_diary(self, notebook: NotebookFile, named: Path | None) -> Path | None:
        """A save of another name is not remembered on so little: the real one may come back."""
        rivals = [each for each in self._working if each is not notebook]
        rivals = [each for each in rivals if each.save == notebook.save]
        twin = notebook.path.with_suffix(".campaign")
        if twin in self._spare and (rivals or not named):
            return twin
        if named and not any(each.campaign == self.ids[named] for each in rivals):
            return self._remember(notebook, named)
        lost = {
            each.save
            for each in self._working
            if self.folder / each.save not in self.ids and not self._holding[self._id_of(each)]
        }
        return self._spare[0] if len(self._spare) == 1 and lost <= {notebook.save} else named

    def _remember(self, notebook: NotebookFile, save: Path | None) -> Path | None:
        if save and notebook.cell and (campaign := self.ids[save]):
            self._known[_key(notebook)] = campaign
        return save


def _key(notebook: NotebookFile) -> str:
    """A cell's id is random, and stays the same when its notebook is renamed."""
    return f"{notebook.cell}/{notebook.save}"


def _rank(notebook: NotebookFile, save: Path) -> tuple[object, ...]:
    """Best is a notebook with the player's words, then an export that was run, then a bare one."""
    if notebook.exported:
        use = 2 if notebook.has_run else 0
    else:
        named_as_file = notebook.title in ("", Path(notebook.save).stem)
        use = 3 if notebook.own_cells or not named_as_file else 1
    is_twin = notebook.path.stem == save.stem
    return bool(notebook.save), use, is_twin, notebook.own_cells, stamp(notebook.path)


@lru_cache(maxsize=64)
def _restored_as(notebook: NotebookFile, saves: tuple[tuple[Path, Stamp], ...]) -> Path | None:
    """Which of a campaign's several saves an exported notebook opens."""
    try:
        copy = unpacked(carried_in(notebook.path), "carried.campaign")
        in_turn = sorted((save for save, _ in saves), key=lambda save: save.name != notebook.save)
        return next((save for save in in_turn if Copy.read(save).covers(copy)), None)
    except PlayError:
        return None


def find_notebook(save: Path) -> Path | None:
    """The notebook with a save's title and the player's cells, if it has one."""
    notebook = Pairing(save.parent).words_of(save)
    return notebook.path if notebook else None


def notebook_for(session: Session, title: str = "") -> Path:
    """The notebook that a save is played in. One that has gone is rebuilt."""
    save, pairing = session.save.path, Pairing(session.save.path.parent)
    if own := pairing.notebook_of(save):
        return own.path
    from utopia_nb.publish.library.rewriting import write_copy  # Slow to import.

    source, path = pairing.words_of(save), free_notebook(save)
    write_copy(source, path, session, title or (source and source.title) or save.stem)
    return path


def free_notebook(save: Path) -> Path:
    """Where a save's new notebook goes: under its own name, unless another's has that."""
    return next(p for p in numbered(save.with_suffix(".ipynb")) if not os.path.lexists(p))
