"""The save file: UTF-8 JSON Lines, a header and then one line a step, only ever appended to."""

import codecs
import json
import os
import shlex
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic_core import from_json

from utopia_nb.core.errors import PlayError

FORMAT = 2
KIT = "utopia-nb"
LARGEST_SAVE = 500_000_000

Step = dict[str, Any]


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


class SaveFile:
    """Reads on from where it last stopped, and appends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), timeout=10)
        self._barred: OSError | None = None
        self.forget()

    def forget(self) -> None:
        """Have the next read start from the header."""
        self._end = self._lines = 0
        self._last = b""

    @contextmanager
    def locked(self, *, new: bool = False) -> Iterator[None]:
        """Keep other writers out. A `new` save need not exist yet."""
        if not new and not self.path.exists():
            raise self._missing()
        with ExitStack() as held:
            try:
                held.enter_context(self._lock)
                self._barred = None
            except Timeout:
                busy = f"Another program is writing to {self.path.name}. Try again."
                raise PlayError(busy) from None
            except OSError as error:
                self._barred = error  # Reading needs no lock, so only `append` refuses.
            try:
                yield
            except OSError as error:
                raise unwritable(self.path, error) from None

    @contextmanager
    def together(self) -> Iterator[None]:
        """Keep all of the steps appended inside, or none. Call it locked, after reading."""
        end = self._end
        try:
            yield
        except BaseException:
            if self._end != end:
                os.truncate(self.path, end)
                self.forget()
            raise

    def read(self) -> Iterator[tuple[int, Step]]:
        """The lines not yet read, with their numbers. A replaced file is read afresh."""
        try:
            with self.path.open("rb") as file:
                if os.fstat(file.fileno()).st_size > LARGEST_SAVE:
                    raise PlayError(f"{self.path.name} is larger than the 500 MB a save may be.")
                file.seek(self._end - len(self._last))
                if file.read(len(self._last)) != self._last:
                    self.forget()
                    file.seek(0)
                for line in file:
                    if line.strip():
                        step = self._parse(line)
                        if step is None:
                            return
                        yield self._lines + 1, step
                        self._last = b""
                    self._passed(line)
        except FileNotFoundError:
            raise self._missing() from None
        except OSError as error:
            raise PlayError(f"{self.path.name} cannot be read: {error.strerror}.") from None
        if not self._last.strip():
            raise PlayError(f"{self.path.name} is empty, so it is not a campaign save.")

    def append(self, step: Step) -> None:
        """Put a step on the disk, whole or not at all. Call it locked, after reading."""
        if self._barred:
            raise self._barred
        line = encode(step)
        data = line if self._last.endswith(b"\n") else b"\n" + line
        with self.path.open("r+b", buffering=0) as file:
            file.truncate(self._end)  # A torn last line was never confirmed to the player.
            file.seek(self._end)
            try:
                remaining = memoryview(data)
                while remaining:
                    remaining = remaining[file.write(remaining) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(self._end)
                raise

    def _passed(self, line: bytes) -> None:
        self._end += len(line)
        self._lines += line.endswith(b"\n")
        self._last += line

    def _parse(self, line: bytes) -> Step | None:
        try:
            step = from_json(line.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
        except ValueError:
            step = None
        if not self._last.strip():
            return self._header(step)
        if isinstance(step, dict) and "kit" not in step:
            return step
        if line.endswith(b"\n"):
            raise DamagedError(self.path, self._lines + 1)
        return None

    def _header(self, header: Any) -> Step:
        if not isinstance(header, dict) or header.get("kit") != KIT:
            raise PlayError(
                f"{self.path.name} is not a campaign save. Name a .campaign file that the kit made."
            )
        if not isinstance(header.get("format"), int):
            raise DamagedError(self.path, 1)
        if header["format"] > FORMAT:
            raise PlayError(
                f"{self.path.name} was saved by a newer version of the kit (format"
                f" {header['format']}; this one reads up to {FORMAT}). Update the kit to open it."
            )
        return header

    def _missing(self) -> PlayError:
        return PlayError(
            f"The save {self.path.name} is missing. Put it back beside the notebook, under that"
            " name, and run the cell again. No new campaign was started."
        )


def unwritable(path: Path, error: OSError) -> PlayError:
    """The error for a save that the disk will not take."""
    return PlayError(
        f"{path.name} cannot be written: {error.strerror}. Nothing was changed. Check that the"
        " folder exists, is writable and has room, then try again."
    )
