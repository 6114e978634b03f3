"""Creating a save."""

import errno
import os
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from utopia_nb.core.ids import new_id
from utopia_nb.core.packs import Shelf
from utopia_nb.core.rules import Game
from utopia_nb.core.session import Session
from utopia_nb.core.storage.disk import put
from utopia_nb.core.storage.save import FORMAT, KIT, SaveFile, encode, unwritable


def found(
    path: Path, find_game: Callable[[str], Game], name: str, seed: object, setup: dict[str, Any]
) -> None:
    """Write a new campaign's save, unless one has appeared. A bad setup leaves no file."""
    game = find_game(name)
    seed = secrets.randbits(48) if seed is None else seed
    header = {"kit": KIT, "format": FORMAT, "id": new_id(), "game": game.name, "seed": seed}
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.campaign")
        draft.write_bytes(encode(header))
        session = Session(draft, find_game, ask=False)
        session.shelf = Shelf(path.parent, game.name)
        with session.transaction():
            packs = setup.pop("packs", ())
            for pack in [packs] if isinstance(packs, str | os.PathLike) else packs:
                session.play(game.find("use_pack"), {"pack": str(pack)}, 1, None, permanent=True)
            session.play(game.find("start"), setup, 1, None, permanent=True)
        content = draft.read_bytes()
    if not path.parent.is_dir():
        raise unwritable(path, FileNotFoundError(errno.ENOENT, "Its folder does not exist"))
    with SaveFile(path).locked(new=True):
        if not os.path.lexists(path):
            put(path, content)
