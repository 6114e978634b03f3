"""Writing a file so that a crash or a full disk never leaves half of it."""

import os
from pathlib import Path

from utopia_nb.core.ids import new_id
from utopia_nb.core.storage.save import unwritable


def put(path: Path, content: bytes, mode: int | None = None) -> None:
    """Create or replace a file, whole or not at all. `mode` is the most that it permits."""
    draft = path.with_name(f".{new_id()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.touch(0o666 if mode is None else mode, exist_ok=False)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None
