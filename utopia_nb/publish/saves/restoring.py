"""Putting a copy into a folder, without overwriting newer, fuller or different play."""

import os
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.content.packs import PackFolder, text_of
from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_names import check_name, is_reserved, numbered
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.finding import saves_of
from utopia_nb.core.storage.reader import is_outdated
from utopia_nb.publish.saves.copies import Copy, pack_path


class Restored(NamedTuple):
    """The save to play, and what the player should be told."""

    save: Path
    report: str


def save_name(name: object) -> str:
    """A name that a stranger gave a save, if it stays in its folder."""
    if (
        not isinstance(name, str)
        or not name.endswith(".campaign")
        or name.startswith((".", "~"))
        or any(character in "/\\:" or character < " " for character in name)
    ):
        raise PlayError(
            f"{shorten(name)} is not a plain file name such as 'heist.campaign', so nothing was"
            " restored. A save is restored only beside its notebook."
        )
    return name


def portable_name(save: Path) -> str:
    """The name that a save travels under."""
    stem = "".join("-" if c in '/\\:*?"<>|' or not c.isprintable() else c for c in save.stem)
    stem = stem.lstrip(".~")[:55] or "campaign"
    return f"my-{stem}.campaign" if is_reserved(stem) else f"{stem}.campaign"


def restore(copy: Copy, folder: Path, name: str) -> Restored:
    """Restore under `name`, or under the next numbered name if other play holds that one.

    If the campaign is no longer under that name, it is looked for under any other first.
    """
    present = saves_of(folder, str(copy.header.get("id")))
    renamed = [] if folder / name in present else present
    if not renamed:
        check_name(folder / name)
    checked = copy.session(name)
    game, packs = checked.game, checked.pack_folder.texts
    for save in chain(renamed, numbered(folder / name)):
        outcome = _place(copy, save)
        if outcome is None:
            continue
        written, report = outcome
        if written and save.name != name and save not in renamed:
            report += f" {name} holds other play, or words that this copy lacks, and is untouched."
        if written:
            report += _place_packs(PackFolder(folder, game), packs)
        return Restored(save, report)
    raise AssertionError("the numbers never end")


def _place(copy: Copy, save: Path) -> tuple[bool, str] | None:
    """Whether the copy was written here, and a report; None if the place is another's."""
    if not os.path.lexists(save):
        put(save, copy.content)
        return True, f"Restored {save.name}."
    if save.is_symlink() or not save.is_file():
        return None
    store = FileStore(save)
    with store.lock():
        try:
            content = store.read()
            present = Copy.parse(content, save.name)
        except PlayError:
            return None
        if present.covers(copy) and (present.cleaned <= copy.cleaned or not copy.covers(present)):
            newer = len(present.steps) > len(copy.steps)
            return False, f"Playing on from {save.name}, which is newer." if newer else ""
        if not copy.covers(present):
            return None
        if is_outdated(content):
            store.keep_original(content)
        store.replace(copy.content)
    return True, f"Brought {save.name} up to date."


def _place_packs(pack_folder: PackFolder, packs: dict[str, str]) -> str:
    report = ""
    for pack, text in packs.items():
        path = pack_path(pack_folder, pack)
        if path and not os.path.lexists(path):
            put(path, text.encode())
        elif path and path.is_file() and text_of(path.read_bytes()) != text:
            report += f" Your own {pack} differs from this campaign's, and is the one in force."
    return report
