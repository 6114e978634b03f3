"""File names that are safe everywhere, and writing files without losing any."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(title: str) -> str:
    """A title as a file's stem: letters of any script with their marks, digits and hyphens."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title[:200].lower())
    stem = "-".join(kept.split())[:50] or "campaign"
    return f"{stem}-campaign" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def numbered(save: Path) -> Iterator[Path]:
    """heist.campaign, heist-2.campaign, and so on."""
    yield save
    yield from (save.with_stem(f"{save.stem}-{number}") for number in count(2))


def free_save(folder: Path, title: str) -> Path:
    """A save named after a title, where there is neither a save nor a notebook yet."""
    return next(
        save
        for save in numbered(folder / f"{slug(title)}.campaign")
        if not any(map(os.path.lexists, (save, save.with_suffix(".ipynb"))))
    )


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip archive that says nothing of when or by whom it was made."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            about = ZipInfo(name)
            about.external_attr = 0o100644 << 16
            archive.writestr(about, content, ZIP_DEFLATED)
    return buffer.getvalue()
