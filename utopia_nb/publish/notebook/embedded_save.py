"""A save and its packs as one line of text, which is a zip archive in base 64."""

import zlib
from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from utopia_nb.core.content.packs import LARGEST_PACK, MOST_PACKS
from utopia_nb.core.errors import PlayError
from utopia_nb.core.storage.file_names import zipped
from utopia_nb.core.storage.save import LARGEST_SAVE
from utopia_nb.publish.saves.copies import Copy

_SAVE, _PACKS = "save.campaign", "packs/"
_UNREADABLE = (BadZipFile, EOFError, KeyError, RuntimeError, TypeError, ValueError, zlib.error)


def packed(copy: Copy) -> str:
    """The text that a notebook carries."""
    packs = {_PACKS + name: text.encode() for name, text in copy.packs.items()}
    return b64encode(zipped({_SAVE: copy.content, **packs})).decode()


def unpacked(carried: str, name: str) -> Copy:
    """The copy in a notebook's text. Nothing in it is trusted yet."""
    try:
        with ZipFile(BytesIO(b64decode(carried, validate=True))) as archive:
            content = _read(archive, _SAVE, LARGEST_SAVE)
            names = [each for each in archive.namelist() if each.startswith(_PACKS)]
            packs = {
                each.removeprefix(_PACKS): _read(archive, each, LARGEST_PACK).decode()
                for each in names[:MOST_PACKS]
            }
    except _UNREADABLE:
        raise PlayError(
            "The save that this notebook carries is damaged, so nothing was restored. Download"
            " the notebook again, and leave the cell's text as it is."
        ) from None
    copy = Copy.parse(content, name)
    copy.packs = packs
    return copy


def _read(archive: ZipFile, name: str, largest: int) -> bytes:
    about = archive.getinfo(name)
    if about.file_size > largest or about.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
        raise ValueError(name)
    with archive.open(about) as file:
        return file.read(about.file_size + 1)
