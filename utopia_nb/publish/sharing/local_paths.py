"""Keeping the names of the player's folders out of what is shared."""

import re
from collections.abc import Callable
from pathlib import Path

Scrub = Callable[[str], str]


def path_scrubber(folder: Path) -> Scrub:
    """A function that turns the campaign's folder into `.` and the home folder into `~`."""
    places = {
        spelling: short
        for place, short in ((Path.home(), "~"), (folder, "."))
        for spelling in (str(place), place.as_posix(), str(place).replace("\\", "\\\\"))
        if place != place.parent
    }
    spellings = "|".join(map(re.escape, sorted(places, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<![\w.])(?:{spellings})(?![\w-])")
    return lambda text: pattern.sub(lambda found: places[found[0]], text)
