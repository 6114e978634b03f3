"""The app's icon: a skyline under a neon sun, as a PNG."""

import struct
import zlib

NIGHT = "#17112b"
_SUN, _WINDOW = "#ff62b6", "#41e0ea"
_CELLS = 32
_BUILDINGS = ((3, 25), (5, 21), (5, 18), (1, 22), (5, 12), (2, 20), (5, 16), (6, 23))
"""Each one's width, and the row of its roof."""
_ROOFS = [roof for width, roof in _BUILDINGS for _ in range(width)]


def icon(size: int) -> bytes:
    """A square picture that fills its frame, so a home screen may cut any shape from it."""
    scale = _CELLS / size
    rows = (bytes([0, *(_colour(x * scale, y * scale) for x in range(size))]) for y in range(size))
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0),
        b"PLTE": bytes.fromhex("".join((NIGHT, _SUN, _WINDOW)).replace("#", "")),
        b"IDAT": zlib.compress(b"".join(rows)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def _colour(x: float, y: float) -> int:
    """0 for night, 1 for the sun, or 2 for a lit window."""
    column, row = int(x), int(y)
    if row < _ROOFS[column]:
        return int((x - 16) ** 2 + (y - 15) ** 2 < 11**2)
    inside = 0 < column < _CELLS - 1 and row > max(_ROOFS[column - 1 : column + 2])
    return 2 * (inside and row < 27 and column % 2 == 1 and row % 2 == 0 and (column + row) % 3 > 0)
