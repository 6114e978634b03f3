"""Taking turns at a save, on any file system."""

import errno
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import new_id
from utopia_nb.core.storage.file_names import shortened

LONGEST_WAIT = 10.0
"""In seconds."""
_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL}
"""What `flock` answers on network and FUSE drives that do not have it."""


@contextmanager
def locked(save: Path) -> Iterator[None]:
    """Hold a save's lock. Raises OSError where its folder cannot be written."""
    save.parent.stat()  # FileLock would create a folder that has gone.
    if sys.platform == "emscripten":  # The site's tabs take turns by the browser's own lock.
        yield
        return
    from filelock import FileLock, Timeout

    name = shortened(save.name, 240)
    lock = FileLock(save.with_name(f".{name}.lock"), LONGEST_WAIT, fallback_to_soft=False)
    with ExitStack() as held:
        try:
            held.enter_context(lock)
        except Timeout:
            raise PlayError(f"Another program is writing to {save.name}. Try again.") from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            held.enter_context(_marked(save.with_name(f".{name}.turn.lock")))
        yield


@contextmanager
def _marked(marker: Path) -> Iterator[None]:
    """A lock that is a file's existence. One that outlasts the wait was left by a kill."""
    ours = new_id()
    holder, since = "", time.monotonic()
    while not _create(marker):
        with suppress(FileNotFoundError):
            if (found := marker.read_text("ascii", "replace")) != holder:
                holder, since = found, time.monotonic()
            elif time.monotonic() - since > LONGEST_WAIT:
                marker.unlink()
        time.sleep(0.02)
    try:
        marker.write_text(ours, "ascii")
        yield
    finally:
        with suppress(OSError):
            if marker.read_text("ascii", "replace") in (ours, ""):
                marker.unlink()


def _create(marker: Path) -> bool:
    try:
        marker.touch(exist_ok=False)
    except FileExistsError:
        if marker.is_symlink():  # From a stranger's folder. Reading it might never end.
            marker.unlink()
        return False
    return True
