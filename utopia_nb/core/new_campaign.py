"""Creating a save."""

import errno
import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from utopia_nb.core.ids import new_id
from utopia_nb.core.rules.game import Game
from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.save import FORMAT, KIT, encode, unwritable
from utopia_nb.core.storage.store import MemoryStore


def drafted(
    path: Path,
    find_game: Callable[[str], Game],
    name: str,
    seed: object,
    setup: dict[str, Any],
    *,
    practice: bool = False,
) -> Session:
    """A new campaign in memory, with the packs that lie beside `path`. Nothing is written.

    A `practice` campaign may be written over an open one of its name, and no copy is kept.
    """
    game = find_game(name)
    seed = secrets.randbits(48) if seed is None else seed
    header = {"kit": KIT, "format": FORMAT, "id": new_id(), "game": game.name, "seed": seed}
    if practice:
        header["practice"] = path.name
    session = Session(MemoryStore(encode(header), path), find_game, ask=False)
    with session.transaction():
        packs = setup.pop("packs", ())
        for pack in [packs] if isinstance(packs, str | os.PathLike) else packs:
            session.play(game.find("use_pack"), {"pack": str(pack)}, 1, None, permanent=True)
        session.play(game.find("start"), setup, 1, None, permanent=True)
    return session


def found(
    path: Path, find_game: Callable[[str], Game], name: str, seed: object, setup: dict[str, Any]
) -> None:
    """Write a new campaign's save, unless one has appeared. A bad setup leaves no file."""
    check_name(path)
    content = drafted(path, find_game, name, seed, setup).save.content
    if not path.parent.is_dir():
        raise unwritable(path, FileNotFoundError(errno.ENOENT, "Its folder does not exist"))
    store = FileStore(path)
    with store.lock():
        if not os.path.lexists(path):
            store.replace(content)
