"""The save file: UTF-8 JSON Lines, a header and then one line a step, only ever appended to."""

import json
import shlex
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.records import Step

FORMAT = 2
KIT = "utopia-nb"
LARGEST_SAVE = 500_000_000


def encode(step: Step) -> bytes:
    """One line of a save. Half of a surrogate pair is not text, and becomes a question mark."""
    text = json.dumps(step, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return text.encode("utf-8", "replace") + b"\n"


class DamagedError(PlayError):
    """A line of a save that is not the next step."""

    def __init__(self, path: Path, line: int) -> None:
        super().__init__(
            f"Line {line} of {path.name} is damaged, so the campaign was not opened and the file"
            f" is untouched. For a repaired copy, run: utopia check {shlex.quote(path.name)}"
        )
        self.line = line


class MissingError(PlayError):
    """A save that is not where it should be."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            f"The save {path.name} is missing. Put it back beside the notebook, under that name,"
            " and run the cell again. No new campaign was started."
        )


def unwritable(path: Path, error: OSError) -> PlayError:
    """The error for a save that the disk will not take."""
    return PlayError(
        f"{path.name} cannot be written: {error.strerror}. Nothing was changed. Check that the"
        " folder exists, is writable and has room, then try again."
    )
