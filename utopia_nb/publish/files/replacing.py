"""Putting an export on the disk without losing the file that was there."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from utopia_nb.core.content.packs import HOMEBREW, SUFFIXES
from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.file_names import numbered, shortened
from utopia_nb.core.storage.finding import saves_in
from utopia_nb.core.storage.save import unwritable
from utopia_nb.publish.files.written import SHARE, Source, Written, contents


class Placed(NamedTuple):
    """Where an export went, and what the player should be told of the file that was there."""

    path: Path
    report: str


def place(wanted: Path, content: bytes, source: Source) -> Placed:
    """Write an export. A file in use stays put, and any other that matters gets a dated name."""
    written = Written(wanted.parent)

    def replaceable(path: Path) -> bool:
        entry = written.untouched(path.name)
        superseded = entry and entry.kind != SHARE and source.supersedes(entry)
        return bool(superseded or not os.path.lexists(path) or contents(path) == content)

    path, report = wanted, ""
    if use := _use_of(wanted):
        path = next(each for each in numbered(wanted) if replaceable(each) and not _use_of(each))
        report = f"{wanted.name} is {use}, so it stays as it is, and the export is {path.name}."
    if replaceable(path):
        put(path, content)
    else:
        shared = next(filter(_is_shared, path.parents), None)
        report = replace(path, content, outside(shared) if shared else path.parent)
    written.add(path.name, source)
    written.save()
    return Placed(path, report)


def _use_of(path: Path) -> str:
    """What a campaign needs a file for, under this very name."""
    if path.suffix.lower() in SUFFIXES:
        waiting = path.parent.name == HOMEBREW and os.path.lexists(path)
        if any(saves_naming(path)) or (waiting and not Written(path.parent).untouched(path.name)):
            return "a homebrew pack"
    elif path.suffix.lower() == ".ipynb" and b"game = Campaign.open(" in (contents(path) or b""):
        return "" if Written(path.parent).untouched(path.name) else "a campaign's own notebook"
    return ""


def saves_naming(pack: Path) -> Iterator[Path]:
    """The saves that use a file as a pack, or did and could again with Undo."""
    for folder in pack.parents:
        name = json.dumps(pack.relative_to(folder).as_posix(), ensure_ascii=False)
        named = name.encode(errors="replace").lower()
        yield from (save for save in saves_in(folder) if named in (contents(save) or b"").lower())


def _is_shared(folder: Path) -> bool:
    return any(entry.kind == SHARE for entry in Written(folder).entries.values())


def outside(shared: Path) -> Path:
    """Where a shared folder's old files are kept, so that they are not pushed with it."""
    return shared.parent / f"{shortened(shared.name)}-replaced"


def replace(path: Path, content: bytes | None, keep_in: Path) -> str:
    """Move a file to a dated name, put any `content` in its place, and say where it went."""
    if path.is_dir():
        raise PlayError(f"{path.name} is a folder. Choose another name, or move that folder.")
    dated = keep_in / f"{shortened(path.stem)}-{date.today()}{path.suffix}"
    kept = next(each for each in numbered(dated) if not os.path.lexists(each))
    try:
        keep_in.mkdir(exist_ok=True)
        shutil.move(path, kept)
    except OSError as error:
        raise unwritable(kept, error) from None
    try:
        if content is not None:
            put(path, content)
    except PlayError:
        with suppress(OSError):
            shutil.move(kept, path)
        raise
    where = kept.name if keep_in == path.parent else f"{keep_in.name}/{kept.name}"
    return f"The {path.name} that was there is kept as {where}."
