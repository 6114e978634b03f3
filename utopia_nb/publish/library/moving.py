"""Moving a campaign's files together: all of them, or none."""

import os
from contextlib import suppress
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.file_names import check_name, numbered, shortened
from utopia_nb.core.storage.file_store import ORIGINALS, FileStore
from utopia_nb.core.storage.finding import campaign_id
from utopia_nb.publish.library.notebook_file import NotebookFile
from utopia_nb.publish.library.pairing import Pairing
from utopia_nb.publish.library.rewriting import editing, set_save


def move(save: Path, target: Path) -> Path:
    """Move or rename a save with its notebooks, to `target` or the next free numbered name."""
    pairing = Pairing(save.parent)
    main, notebooks = pairing.notebook_of(save), own_notebooks(pairing, save)
    ours = {save, main.path if main else save}
    target = next(
        each
        for each in numbered(target)
        if all(p in ours or not os.path.lexists(p) for p in (each, each.with_suffix(".ipynb")))
    )
    check_name(target)
    moves = {save: target, **_originals(pairing, save, target)}
    for each in notebooks:
        if each is main:
            moves[each.path] = target.with_suffix(".ipynb")
        elif save.parent != target.parent:
            taken = {*moves.values(), target.with_suffix(".ipynb")}
            names = numbered(target.with_name(each.path.name))
            moves[each.path] = next(p for p in names if p not in taken and not os.path.lexists(p))
    with FileStore(save).lock():
        _rename_all({old: new for old, new in moves.items() if old != new})
    for each in notebooks:
        # One that cannot be rewritten has moved all the same, and finds its save by its id.
        with suppress(PlayError), editing(moves.get(each.path, each.path)) as cells:
            set_save(cells, each.save, target.name, pairing.ids[save] or "")
    if save != target:
        with suppress(OSError):
            save.with_name(f".{save.name}.lock").unlink()
    return target


def own_notebooks(pairing: Pairing, save: Path) -> list[NotebookFile]:
    """Those that go with a save. An export that is not played in stays where it was put."""
    main = pairing.notebook_of(save)
    return [each for each in pairing.notebooks_of(save) if each is main or not each.exported]


def _originals(pairing: Pairing, save: Path, target: Path) -> dict[Path, Path]:
    """What the save was before its format changed, and where that goes.

    An original has the name that its save had then, which only matters among copies.
    """
    is_sole = len(pairing.copies_of(save)) == 1
    moves = {}
    for path in save.with_name(ORIGINALS).glob("*.original"):
        stem, _, ending = path.name.rpartition("-")
        moved = target.with_name(ORIGINALS) / f"{shortened(target.stem)}-{ending}"
        is_named = is_sole or stem == shortened(save.stem)
        if is_named and campaign_id(path) == pairing.ids[save] and not os.path.lexists(moved):
            moves[path] = moved
    return moves


def _rename_all(moves: dict[Path, Path]) -> None:
    done: list[Path] = []
    try:
        for old, new in moves.items():
            new.parent.mkdir(parents=True, exist_ok=True)
            if new.parent.name == ORIGINALS:
                (new.parent / ".gitignore").write_bytes(b"*\n")
            old.rename(new)
            done.append(old)
    except OSError as error:
        for old in reversed(done):
            moves[old].rename(old)
        raise PlayError(
            f"The campaign's files cannot be moved ({error.strerror}), so nothing was changed."
            " Close any program that has them open, and check that the folder is writable."
        ) from None
