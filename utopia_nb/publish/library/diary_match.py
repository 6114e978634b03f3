"""Recognising a campaign by the diary that a notebook holds in its outputs."""

import html
import json
import re
from functools import lru_cache
from itertools import islice
from pathlib import Path

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.installed import find_game
from utopia_nb.publish.library.notebook_file import Stamp, stamp
from utopia_nb.publish.notebook.cells import CHAPTER

_CHAPTERS_COMPARED = 3
_FEWEST_PHRASES = 8
_TAG = re.compile(r"<[^<>]*>")

Phrases = frozenset[tuple[str, str, str]]


def diary_match(notebook: Path, save: Path) -> float | None:
    """The share of the notebook's first chapters that the save tells too. None if it holds none."""
    shown = _shown(notebook, stamp(notebook))
    if len(shown) < _FEWEST_PHRASES:
        return None
    return len(shown & _told(save, stamp(save))) / len(shown)


@lru_cache(maxsize=64)
def _shown(notebook: Path, _stamp: Stamp) -> Phrases:
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        chapters = (cell for cell in cells if CHAPTER.fullmatch("".join(cell["source"]).strip()))
        diaries = [
            "".join(output.get("data", {}).get("text/html", ""))
            for cell in islice(chapters, _CHAPTERS_COMPARED)
            for output in cell.get("outputs", ())
        ]
    except (AttributeError, LookupError, OSError, RecursionError, TypeError, ValueError):
        return frozenset()
    return _phrases(diaries)


@lru_cache(maxsize=64)
def _told(save: Path, _stamp: Stamp) -> Phrases:
    from utopia_nb.story.diary.as_html import diary_html  # Slow to import.

    try:
        session = Session(save, find_game)
        first = session.calendar.first
        return _phrases([diary_html(session, first + n) for n in range(_CHAPTERS_COMPARED)])
    except PlayError:
        return frozenset()


def _phrases(diaries: list[str]) -> Phrases:
    """Every three words in a row."""
    texts = (re.findall(r"\w+", html.unescape(_TAG.sub(" ", diary))) for diary in diaries)
    return frozenset(p for words in texts for p in zip(words, words[1:], words[2:], strict=False))
