"""Checking that bytes are a plain PNG, JPEG or WebP, and cutting out all that is not the picture.

It reads only the files' outlines and never their pixels, so it needs no image library.
"""

import re
import struct
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from utopia_nb.core.errors import PlayError

LARGEST_IMAGE, LONGEST_SIDE = 4_000_000, 4096
"""The most bytes and pixels that a save's image may have."""
NOT_A_PICTURE = (
    "That is not a plain picture, or it is damaged, so it was not added. Use a PNG, JPEG, WebP,"
    " GIF or BMP file."
)
_MOST_CHUNKS = 20_000
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = (b"IHDR", b"PLTE", b"tRNS", b"gAMA", b"sRGB", b"IDAT", b"IEND")
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_JPEG_KEPT = (*_JPEG_FRAMES, 0xC4, 0xDA, 0xDB, 0xDD)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JFIF = b"JFIF\0\1\1\0\0\1\0\1\0\0"
_ORIENTATION = 0x0112

Outline = tuple[bytes, int, int]
"""The bytes that are kept, the width and the height."""


class Image(NamedTuple):
    """A checked image with no metadata."""

    content: bytes
    format: str
    """`png`, `jpeg` or `webp`, which is also how its file's name ends."""
    width: int
    height: int

    @property
    def id(self) -> str:
        """The same for the same bytes."""
        return image_id(self.content)

    @property
    def base64(self) -> str:
        """Its bytes as text."""
        return b64encode(self.content).decode()

    @property
    def address(self) -> str:
        """A `data:` address, which shows it without fetching anything."""
        return f"data:image/{self.format};base64,{self.base64}"

    def __repr__(self) -> str:
        return f"<A {self.width}×{self.height} {self.format} image>"


def image_id(content: bytes) -> str:
    """What a save knows an image by."""
    return blake2b(content, digest_size=12).hexdigest()


def plain_image(content: bytes, largest: int = LARGEST_IMAGE, longest: int = LONGEST_SIDE) -> Image:
    """An image less its location, camera, comments and anything after its end. Else it refuses."""
    too_large = PlayError(
        f"A save takes pictures of up to {largest / 1e6:g} MB and {longest} pixels a side, so that"
        " one was not added. Shrink it first."
    )
    if len(content) > largest:
        raise too_large
    for name, (start, outline) in _FORMATS.items():
        with suppress(ValueError, IndexError, struct.error):
            if content.startswith(start):
                kept, width, height = outline(content)
                if max(width, height) > longest:
                    raise too_large
                if width and height:
                    return Image(kept, name, width, height)
    raise PlayError(NOT_A_PICTURE)


def _png(content: bytes) -> Outline:
    kept, at, names = [_PNG], len(_PNG), []
    for _ in range(_MOST_CHUNKS):
        length, name = struct.unpack_from(">I4s", content, at)
        start, at = at, at + length + 12
        if name in _PNG_KEPT:
            kept.append(content[start:at])
            names.append(name)
        if name == b"IEND" and names[0] == b"IHDR" and b"IDAT" in names and not length:
            width, height = struct.unpack_from(">II", kept[1], 8)
            return b"".join(kept), width, height
    raise ValueError("it has no end")


def _jpeg(content: bytes) -> Outline:
    kept, sizes = list[bytes](), list[tuple[int, ...]]()
    at, orientation = 2, 1
    for _ in range(_MOST_CHUNKS):
        if not (found := _JPEG_MARKER.search(content, at)):
            break
        start, marker = found.start(), found[0][1]
        if marker == 0xD9:
            [(height, width)] = sizes
            head = _segment(0xE1, _exif(orientation)) if orientation > 1 else _segment(0xE0, _JFIF)
            whole = b"".join([b"\xff\xd8", head, *kept, b"\xff\xd9"])
            return (whole, height, width) if orientation > 4 else (whole, width, height)
        at = start + 2 + struct.unpack_from(">H", content, start + 2)[0]
        body = content[start + 4 : at]
        if marker == 0xDA and (following := _JPEG_MARKER.search(content, at)):
            at = following.start()  # The pixels run on to the next marker.
        if marker in _JPEG_FRAMES:
            sizes.append(struct.unpack_from(">HH", body, 1))
        if marker in _JPEG_KEPT:
            kept.append(content[start:at])
        elif marker == 0xEE and body.startswith(b"Adobe"):  # It says how the colours are stored.
            kept.append(_segment(marker, body[:12]))
        elif marker == 0xE1 and body.startswith(b"Exif\0\0"):
            orientation = _orientation(body[6:])
    raise ValueError("it has no end")


def _segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def _orientation(exif: bytes) -> int:
    """Which way up a photograph is, from 1 to 8. It is the one piece of metadata that is kept."""
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        [table] = struct.unpack_from(f"{order}I", exif, 4)
        for number in range(struct.unpack_from(f"{order}H", exif, table)[0]):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, table + 2 + 12 * number)
            if tag == _ORIENTATION and 1 <= value <= 8:
                return int(value)
    return 1


def _exif(orientation: int) -> bytes:
    return b"Exif\0\0MM" + struct.pack(">HIHHHIH6x", 42, 8, 1, _ORIENTATION, 3, 1, orientation)


def _webp(content: bytes) -> Outline:
    length, kind = struct.unpack_from("<I4s", content, 4)
    alpha, at = b"", 12
    for _ in range(_MOST_CHUNKS if kind == b"WEBP" and length + 8 <= len(content) else 0):
        name, length = struct.unpack_from("<4sI", content, at)
        start, at = at, at + 8 + length + length % 2
        chunk = content[start:at]
        if name == b"ALPH":
            alpha = chunk
        elif name == b"VP8L" and at <= len(content):
            [bits] = struct.unpack_from("<I", chunk, 9)
            return _riff(chunk), (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        elif name == b"VP8 " and at <= len(content):
            width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", chunk, 14))
            sides = b"".join(max(0, side - 1).to_bytes(3, "little") for side in (width, height))
            before = b"VP8X" + struct.pack("<II", 10, 0x10) + sides + alpha if alpha else b""
            return _riff(before + chunk), width, height
    raise ValueError("it has no still picture")


def _riff(chunks: bytes) -> bytes:
    return b"RIFF" + struct.pack("<I", len(chunks) + 4) + b"WEBP" + chunks


_FORMATS: dict[str, tuple[bytes, Callable[[bytes], Outline]]] = {
    "png": (_PNG, _png),
    "jpeg": (b"\xff\xd8\xff", _jpeg),
    "webp": (b"RIFF", _webp),
}
