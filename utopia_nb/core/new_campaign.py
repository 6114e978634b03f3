"""Creating a save."""

import errno
import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.ids import new_id
from utopia_nb.core.limits import check_counts
from utopia_nb.core.rules.first_chapter import start_at
from utopia_nb.core.rules.game import Game
from utopia_nb.core.session import Session
from utopia_nb.core.state.prose import named_entry
from utopia_nb.core.state.records import LAST_CHAPTER
from utopia_nb.core.storage.file_names import check_name
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.save import FORMAT, KIT, encode, unwritable
from utopia_nb.core.storage.store import MemoryStore

SO_FAR = "story so far"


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
        _set_up(session, **setup)
    return session


def _set_up(
    session: Session,
    /,
    *,
    packs: Any = (),
    first_chapter: object = 1,
    story_so_far: object = "",
    **setup: Any,
) -> None:
    def play(rule: str, args: dict[str, Any]) -> None:
        session.play(session.game.find(rule), args, session.calendar.chapter, None, permanent=True)

    check_counts(LAST_CHAPTER, 1, first_chapter=first_chapter)
    if not isinstance(story_so_far, str):
        raise PlayError(f"story_so_far is text, not {shorten(story_so_far)}.")
    if first_chapter != 1:
        play(start_at.__name__, {"first_chapter": first_chapter})
    if story_so_far.strip():
        chapter, text = session.calendar.chapter, f"### The story so far\n\n{story_so_far.strip()}"
        session.write(named_entry(chapter, SO_FAR), chapter, None, text, name=SO_FAR)
    for pack in [packs] if isinstance(packs, str | os.PathLike) else packs:
        play("use_pack", {"pack": str(pack)})
    play("start", setup)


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
