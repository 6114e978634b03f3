"""Finding a campaign's save by the id in its header, whatever the file is called."""

import json
from pathlib import Path

LONGEST_HEADER = 100_000


def header_id(line: bytes) -> str | None:
    """The campaign's id in a save's first line, or None if it is no header."""
    try:
        header = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None
    return str(header["id"]) if isinstance(header, dict) and "id" in header else None


def campaign_id(save: Path) -> str | None:
    """The id of the campaign in a file, or None if it is missing or is no save."""
    try:
        if not save.is_file():
            return None
        with save.open("rb") as file:
            return header_id(file.readline(LONGEST_HEADER))
    except OSError:
        return None


def saves_in(folder: Path) -> list[Path]:
    """The saves in a folder, by name. Hidden files are the kit's own, and are left out."""
    return sorted(path for path in folder.glob("*.campaign") if not path.name.startswith("."))


def saves_of(folder: Path, campaign: str) -> list[Path]:
    """The saves in a folder that hold this campaign."""
    return [save for save in saves_in(folder) if campaign_id(save) == campaign]
