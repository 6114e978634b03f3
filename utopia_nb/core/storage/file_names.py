"""File names that are safe everywhere."""

import errno
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import accumulate, count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from utopia_nb.core.errors import PlayError, shorten

LONGEST_NAME = 240
"""In bytes. File systems allow 255, and the names of a save's lock and notebook must fit too."""
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]")


def is_reserved(name: str) -> bool:
    """Whether Windows takes a file name for a device, which it does whatever follows a dot."""
    return bool(_RESERVED_ON_WINDOWS.fullmatch(name.partition(".")[0].rstrip().lower()))


def check_name(path: Path) -> None:
    """Refuse a new file or folder whose name would not work everywhere. One that exists passes."""
    for each in (path, *path.parents):
        if os.path.lexists(each) and not (os.name == "nt" and is_reserved(each.name)):
            break
        if len(each.name.encode(errors="replace")) > LONGEST_NAME:
            raise PlayError(
                f"The name {shorten(each.name)} is too long for a file. Choose one of at most"
                f" {LONGEST_NAME} letters, or a third as many in a script such as Japanese."
            )
        if is_reserved(each.name):
            raise PlayError(
                f"Windows keeps the name {shorten(each.name)} for a device, so nobody there could"
                f" open it. Choose another, such as {shorten('my-' + each.name)}."
            )
        if os.name == "nt" and (marks := re.findall(r'[<>:"|?*]', each.name)):
            raise PlayError(f"Windows allows no {marks[0]} in a file name. Choose another name.")
    try:
        path.lstat()
    except ValueError:
        raise PlayError(f"{shorten(path.name)} is not a file name. Choose another.") from None
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG:
            raise PlayError(
                f"The path to {shorten(path.name)} is too long for this disk. Choose a shorter"
                " name, or a folder that is less deep."
            ) from None


def shortened(name: str, most: int = 200) -> str:
    """A name cut to so many bytes, which leaves room to add to it."""
    sizes = accumulate(len(letter.encode(errors="replace")) for letter in name)
    return name[: sum(size <= most for size in sizes)]


def slug(title: str) -> str:
    """A title as a file's stem: letters of any script with their marks, digits and hyphens."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title[:200].lower())
    stem = "-".join(kept.split())[:50] or "campaign"
    return f"{stem}-campaign" if is_reserved(stem) else stem


def numbered(save: Path) -> Iterator[Path]:
    """heist.campaign, heist-2.campaign, and so on."""
    yield save
    stem = shortened(save.stem, LONGEST_NAME - 15)
    yield from (save.with_stem(f"{stem}-{number}") for number in count(2))


def free_save(folder: Path, title: str) -> Path:
    """A save named after a title, where there is neither a save nor a notebook yet."""
    return next(
        save
        for save in numbered(folder / f"{slug(title)}.campaign")
        if not any(map(os.path.lexists, (save, save.with_suffix(".ipynb"))))
    )


def zipped(files: Mapping[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    """A zip archive that says nothing of when or by whom it was made."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            about = ZipInfo(name)
            about.external_attr = 0o100644 << 16
            archive.writestr(about, content, compression)
    return buffer.getvalue()
