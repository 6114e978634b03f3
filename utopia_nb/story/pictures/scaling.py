"""Making a picture small enough to keep. `js/shrinking.js` does the same in the browser."""

import warnings
from contextlib import suppress
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.story.pictures.raster import NOT_A_PICTURE, Image, plain_image

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

LARGEST_FILE, MOST_PIXELS = 30_000_000, 64_000_000
"""The limits of a picture before it is scaled down."""
TOO_LARGE = (
    f"A picture may have up to {LARGEST_FILE // 10**6} MB and {MOST_PIXELS // 10**6} million"
    " pixels, so that one was not added. Shrink it first."
)
PICTURE_SIDE, MAP_SIDE, THUMBNAIL_SIDE = 1600, 2560, 240
"""The longest side of each, in pixels, once it is scaled down."""
LARGEST_THUMBNAIL = 100_000
_SMALL_FILE = 300_000
"""A file that is no larger, and needs no scaling, keeps its very pixels."""
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


class Scaled(NamedTuple):
    """An image that is ready for a save."""

    whole: Image
    thumbnail: Image | None


def unscaled(content: bytes, thumbnail: bytes = b"") -> Scaled:
    """An image that the browser has scaled, or that must do as it is. It needs no Pillow."""
    return Scaled(plain_image(content), plain_thumbnail(thumbnail) if thumbnail else None)


def plain_thumbnail(content: bytes) -> Image:
    """A checked thumbnail."""
    return plain_image(content, LARGEST_THUMBNAIL, THUMBNAIL_SIDE)


def scaled(content: bytes, side: int = PICTURE_SIDE) -> Scaled:
    """A picture file, upright, scaled down and stripped. Without Pillow it is `unscaled`."""
    if len(content) > LARGEST_FILE:
        raise PlayError(TOO_LARGE)
    if not find_spec("PIL"):
        return unscaled(content)
    pixels, whole = _decoded(content, side), None
    with suppress(PlayError):
        whole = plain_image(content, _SMALL_FILE, side)
    if whole is None or pixels.info["turned"]:
        whole = _encoded(pixels, side)
    return Scaled(whole, _encoded(pixels, THUMBNAIL_SIDE))


def _decoded(content: bytes, side: int) -> "Pixels":
    """The first frame, the right way up."""
    from PIL import ExifTags, ImageOps
    from PIL import Image as Pillow

    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Pillow.open(BytesIO(content), formats=_FORMATS)
            if opened.width * opened.height > MOST_PIXELS:
                raise PlayError(TOO_LARGE)
            opened.draft(None, (side, side))
            turned = opened.getexif().get(ExifTags.Base.Orientation, 1) != 1
            ImageOps.exif_transpose(opened, in_place=True)
            pixels = opened.convert("RGBA" if opened.has_transparency_data else "RGB")
    except PlayError:
        raise
    except Pillow.DecompressionBombError:
        raise PlayError(TOO_LARGE) from None
    except Exception:  # noqa: BLE001 A damaged file can make Pillow raise nearly anything.
        raise PlayError(NOT_A_PICTURE) from None
    pixels.info = {"turned": turned}
    return pixels


def _encoded(pixels: "Pixels", side: int) -> Image:
    """Shrink the pixels in place, and write them as WebP."""
    pixels.thumbnail((side, side))
    pixels.save(file := BytesIO(), "WEBP", quality=80, method=2)
    return plain_image(file.getvalue())
