"""The kernel's side of the copy that the browser keeps of a save.

A save only grows, so the browser is sent only what it lacks. It describes each copy that it holds
by its size and a seal, which tells whether the save still begins with that copy. A save that
has been rewritten, as in a newer format, must be compared with the copy step by step.
"""

from hashlib import blake2b
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.parsed_save import ParsedSave

PIECE = 500_000
"""About how many bytes travel in one message."""
_SEALED = 4096


class Piece(NamedTuple):
    """Whole lines, the size and seal of a copy that ends with them, and whether more follow."""

    text: str
    size: int
    seal: str
    more: bool


def is_within(held: dict[str, Any], save: Path) -> bool:
    """Whether the save has everything in the browser's copy."""
    try:
        with save.open("rb") as file:
            return bool(_seal(file, held["size"]) == held["seal"])
    except OSError:
        return False


def heading(save: Path) -> str:
    """A digest of the save's first line, which changes when the save is rewritten."""
    try:
        with save.open("rb") as file:
            return _seal(file, 0)
    except OSError:
        return ""


def covering(content: bytes, save: Path) -> dict[str, Any] | None:
    """The save's size and seal, if it has every step of this copy, whatever their formats."""
    try:
        with save.open("rb") as file:
            present = file.read()
            seal = _seal(file, len(present))
        covers = ParsedSave.parse(present, save.name).covers(ParsedSave.parse(content, save.name))
    except (OSError, PlayError):
        return None
    return {"size": len(present), "seal": seal} if covers else None


def next_piece(save: Path, size: int) -> Piece:
    """What follows the first `size` bytes."""
    with save.open("rb") as file:
        file.seek(size)
        lines = file.readlines(PIECE)
        piece = b"".join(line for line in lines if line.endswith(b"\n"))
        end = size + len(piece)
        more = bool(piece and file.read(1))
        return Piece(piece.decode(), end, _seal(file, end), more)


def _seal(file: BinaryIO, size: int) -> str:
    """The header and the last bytes, which hold the ids of the latest steps."""
    file.seek(0)
    header = file.readline(_SEALED)
    file.seek(max(0, size - _SEALED))
    return blake2b(header + file.read(min(size, _SEALED)), digest_size=12).hexdigest()
