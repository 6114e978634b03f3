"""Finding withdrawn words in the lines of a migrated save, which copied what they quoted."""

import re
from collections import defaultdict

from utopia_nb.core.text.quotes import MARK

_WORD = re.compile(r"\w+|\S")


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(MARK.sub("\0", text).casefold()))


class Phrases:
    """Whole phrases in any case, each with the place in the campaign where it was first used."""

    def __init__(self) -> None:
        self._since: dict[tuple[str, ...], int] = {}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)

    def add(self, phrase: str, order: int) -> None:
        """Look for a phrase in what was written from `order` on."""
        if words := _words(phrase):
            self._since[words] = min(order, self._since.get(words, order))
            self._lengths[words[0]].add(len(words))

    def occur_in(self, text: str, order: int) -> bool:
        """Whether a text written at `order` holds one outside of its references."""
        words = _words(text) if self._since else ()
        return any(
            self._since.get(words[at : at + length], order + 1) <= order
            for at, word in enumerate(words)
            for length in self._lengths.get(word, ())
        )
