"""A new campaign made from another, with a notebook that keeps its title and cells."""

import os
from pathlib import Path

from utopia_nb.core.session import Session
from utopia_nb.core.storage.file_names import free_save
from utopia_nb.installed import find_game
from utopia_nb.publish.library.examples import is_example
from utopia_nb.publish.library.pairing import Pairing, free_notebook
from utopia_nb.publish.library.rewriting import write_copy
from utopia_nb.publish.saves.forking import fork


def fork_with_notebook(
    session: Session, chapter: int | None, *, title: str = "", label: str = "fork"
) -> tuple[Session, Path]:
    """The fork and its notebook. Without a `title`, it has the original's and then the `label`.

    An example's fork goes among the player's own campaigns, and keeps only its introduction.
    """
    original, example = session.save.path, is_example(session.save.path)
    source = Pairing(original.parent).words_of(original)
    folder = original.parent.parent if example else original.parent
    title = title or unused_title(f"{(source and source.title) or original.stem} ({label}", folder)
    save = free_save(folder, title)
    fork(session, save, chapter)
    forked, notebook = Session(save, find_game), free_notebook(save)
    write_copy(source, notebook, forked, title, until=1 if example else chapter)
    return forked, notebook


def unused_title(start: str, folder: Path) -> str:
    """'Heist (copy)', then 'Heist (copy 2)'."""
    taken = {each.title for each in Pairing(folder).notebooks}
    titles = (f"{start} {n})" if n > 1 else f"{start})" for n in range(1, len(taken) + 2))
    return next(title for title in titles if title not in taken)


def relative(path: Path, folder: Path) -> str:
    """A path as the browser is given it, from the folder of the notebook that it is showing."""
    return Path(os.path.relpath(path, folder)).as_posix()
