"""Reading a save's bytes. Every reader comes through here, and so sees only today's format."""

import codecs
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.history import FOLD_ERRORS
from utopia_nb.core.state.records import Step
from utopia_nb.core.storage.migration import Migration
from utopia_nb.core.storage.save import FORMAT, KIT, DamagedError, encode

_IMAGE = re.compile(rb'(\{"step":"image",[^{}]{1,200}),"thumbnail":"')
"""The start of an image's line, as far as its bytes."""


def decode(line: bytes) -> Any:
    """The JSON on a line, or None."""
    try:
        return from_json(line.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        return None


class Reader:
    """Reads one save from its header on, in as many pieces as it comes in."""

    def __init__(self, path: Path, *, lazy: bool = False) -> None:
        """A `lazy` reader leaves the bytes out of each `image` step."""
        self.path, self._lazy = path, lazy
        self.unread: dict[str, slice] = {}
        """Where the whole line of each such step is, by the step's id."""
        self.size = 0
        """How many bytes have been read. A torn last line never is."""
        self.header: Step | None = None
        self._migration: Migration | None = None
        self._lines = 0

    @property
    def outdated(self) -> bool:
        """Whether the bytes are in an older format."""
        return self._migration is not None

    def read(self, content: bytes) -> Iterator[Step]:
        """The header and steps in the bytes that follow the first `size`."""
        for line in BytesIO(content):
            if not line.isspace():
                found = self._decode(line)
                if found is None and self.header and not line.endswith(b"\n"):
                    return
                yield self.take(found)
            self.size += len(line)
            self._lines += line.endswith(b"\n")
        if not self.header:
            raise PlayError(f"{self.path.name} is empty, so it is not a campaign save.")

    def _decode(self, line: bytes) -> Any:
        start = self._lazy and not self._migration and _IMAGE.match(line)
        if start and line.endswith(b'"}\n') and (step := decode(start[1] + b"}")):
            self.unread[str(step.get("id"))] = slice(self.size, self.size + len(line))
            return step
        return decode(line)

    def take(self, found: Any) -> Step:
        """The next line's JSON in today's format."""
        try:
            if not self.header:
                self.header = self._header(found)
                return self.header
            if not isinstance(found, dict) or "kit" in found:
                raise self.damaged()
            return self._migration.step(found) if self._migration else found
        except FOLD_ERRORS:
            raise self.damaged() from None

    def skip(self, lines: bytes) -> None:
        """Pass over whole lines of today's format, which their writer has folded itself."""
        self.header = self.header or header_of(lines)
        self.size += len(lines)
        self._lines += lines.count(b"\n")

    def damaged(self) -> DamagedError:
        """The error for the line that is being read."""
        return DamagedError(self.path, self._lines + 1)

    def _header(self, header: Any) -> Step:
        name = self.path.name
        if not isinstance(header, dict) or header.get("kit") != KIT:
            raise PlayError(
                f"{name} is not a campaign save. Name a .campaign file that the kit made."
            )
        if not isinstance(header.get("format"), int):
            raise self.damaged()
        if header["format"] > FORMAT:
            raise PlayError(
                f"{name} was saved by a newer version of the kit (format {header['format']}; this"
                f" one reads up to {FORMAT}). Update the kit to open it."
            )
        if header["format"] == FORMAT:
            return header
        self._migration = Migration(header)
        return self._migration.header


def header_of(content: bytes) -> Step:
    """A save's header as it is stored, or nothing if the content is not a save."""
    header = decode(next((line for line in BytesIO(content) if not line.isspace()), b""))
    return header if isinstance(header, dict) and header.get("kit") == KIT else {}


def is_outdated(content: bytes) -> bool:
    """Whether a save is stored in an older format."""
    return header_of(content).get("format") != FORMAT


def migrated(content: bytes, path: Path) -> bytes:
    """A save as the kit would write it today."""
    reader = Reader(path)
    try:
        return b"".join(map(encode, reader.read(content)))
    except ValueError:  # JSON can spell a number too large to be written back.
        raise reader.damaged() from None
