"""Matching the names that players type."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import TypeVar

from utopia_nb.core.errors import PlayError, shorten
from utopia_nb.core.text.quotes import unquoted

T = TypeVar("T")

_IGNORED = re.compile(r"[\s_\-]+")
_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("øØłŁđĐħĦı’", "oOlLdDhHi'")
"""Combining marks, the letters whose stroke Unicode does not take off, and a phone's apostrophe."""


def unaccented(text: str) -> str:
    """A text without its accents, and the same in every Unicode form."""
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_ACCENTS)


def respelt(text: str, respell: Callable[[str], str]) -> tuple[str, Sequence[int]]:
    """A text with each character respelt, and where in that each one starts and the last ends."""
    letters = {ord(letter): respell(letter) for letter in set(text)}
    if all(len(each) == 1 for each in letters.values()):
        return text.translate(letters), range(len(text) + 1)
    lengths = {chr(code): len(each) for code, each in letters.items()}
    return text.translate(letters), [0, *accumulate(map(lengths.__getitem__, text))]


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """A name without its case, spacing and hyphens. Ids in saves are made of it, so it is fixed."""
    return _IGNORED.sub("", unicodedata.normalize("NFC", unquoted(name)).casefold())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What names are matched by: their `spelling`, without accents."""
    return _IGNORED.sub("", unaccented(spelling(name)).casefold())


def best_called(name: str, things: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """The things that have a name. Accents count only where they tell some of those apart."""
    wanted = fold(name)
    found = [each for each in things if fold(name_of(each)) == wanted]
    return [each for each in found if spelling(name_of(each)) == spelling(name)] or found


def unknown(name: str, known: Iterable[str], what: str) -> PlayError:
    """The error for a name that matches nothing, with the nearest that would."""
    by_fold = {fold(candidate): candidate for candidate in known}
    near = difflib.get_close_matches(fold(name)[:100], by_fold, n=3, cutoff=0.65)
    if near:
        fix = "Did you mean " + " or ".join(repr(by_fold[key]) for key in near) + "?"
    elif by_fold:
        shown = list(by_fold.values())
        fix = "Choose from: " + ", ".join(shown[:20]) + (", ..." if len(shown) > 20 else ".")
    else:
        fix = "There are none yet."
    return PlayError(f"There is no {what} called {shorten(name)}. {fix}")


def match(name: str, known: Iterable[str], what: str) -> str:
    """The known spelling of a name."""
    candidates = list(known)
    if name in candidates:
        return candidates[candidates.index(name)]
    if found := best_called(name, candidates, lambda each: each):
        return found[0]
    raise unknown(name, candidates, what)


def plural(count: int, noun: str) -> str:
    """A count with its noun: '1 week', '2 weeks'."""
    return f"{count} {noun}{'' if abs(count) == 1 else 's'}"


def in_ranges(numbers: Iterable[int], to: str) -> str:
    """Numbers in order, with the ends of each run joined by `to`: '3, 7-9'."""
    groups = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in groups)
    return ", ".join(f"{run[0]}{to}{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def signed(number: int) -> str:
    """'+2', '0' or '−1'."""
    return f"{number:+}".replace("-", "−") if number else "0"
