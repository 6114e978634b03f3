"""Finding, once, which records a sentence of format 1 was quoting. What is unsure stays as text."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from typing import Any

from utopia_nb.core.names import spelling
from utopia_nb.core.state.records import Step
from utopia_nb.core.state.state import Fact, State
from utopia_nb.core.text.quotes import Quote, as_stored, has_quotes, texts_in, unquoted, wording_of

_WORD = re.compile(r"\w+|\S")
_MOST_NAMESAKES = 50
_ASPECTS = (
    "role",
    "traits",
    "want",
    "style",
    "high_concept",
    "trouble",
    "aspects",
    "target",
    "twist",
)


def _first_word(text: str) -> str:
    word = _WORD.match(text)
    return word[0] if word else ""


class Linker:
    """Links any record's name, and the other texts of the records that an action dealt with.

    It matches whole words in their own case, and the longest first.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self._bearers: defaultdict[str, dict[str, None]] = defaultdict(dict)
        """The records that have had each name."""
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        """The lengths of the texts that begin with each word."""
        self._folded: defaultdict[str, set[str]] = defaultdict(set)
        self._near: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._typed: dict[str, Quote] = {}
        self._arguments: list[Quote] = []
        self._left: Container[str] = ()

    def begin(self, opening: Step, facts: list[Fact], typed: list[Quote]) -> None:
        """Turn to the next step."""
        self._near.clear()
        self._typed, self._left = {}, ()
        names = (name for each in typed for name in self._folded.get(spelling(each), ()))
        named = [record for name in sorted(names) for record in self._bearing(name)]
        given = (text for _, text in texts_in([opening["who"], opening["args"], facts]))
        for record in dict.fromkeys([*named, *filter(self._state.has, given)]):
            fields = self._state.stored(record).fields
            if record in self._bearers.get(self._state.stored(record).text("name"), ()):
                own = {name: fields[name] for name in ("name", *_ASPECTS) if name in fields}
                self.add(record, self._state.wordings.resolved(own, quoting=True))
        self._arguments = typed
        # What was typed is the player's own, even where it has someone's name in it.
        for each in typed:
            linked = self.linked(each.text)
            if has_quotes(linked) and not wording_of(linked):
                self._typed[each.text] = each
                self._lengths[_first_word(each.text)].add(len(each.text))

    def add(self, record: str, fields: dict[str, Any]) -> None:
        """Take in the quotable texts of a record that the step deals with."""
        for path, quote in texts_in(fields):
            text = unquoted(quote)
            if has_quotes(quote):
                self._near[text][as_stored(quote)] = quote
                self._lengths[_first_word(text)].add(len(text))
                if path == ("name",):
                    self._bearers[text][record] = None
                    self._folded[spelling(text)].add(text)

    def leave(self, wordings: Container[str]) -> None:
        """Leave these as text. A line that tells of a rewording must keep the old words."""
        self._left = wordings

    def whole(self, text: str) -> str | None:
        """The one wording that says exactly this."""
        found = [*self._near.get(text, {}).values()] or [
            self._state.wordings.resolved(self._state.stored(record).fields["name"], quoting=True)
            for record in self._bearing(text)
        ]
        if len({as_stored(each) for each in found}) != 1 or wording_of(found[0]) in self._left:
            return None
        return found[0]

    def linked(self, text: str) -> str:
        """A sentence, with a quote for each text that it took from a record."""
        return text if has_quotes(text) else "".join(self._pieces(text))

    def linked_choice(self, text: str) -> str:
        """A part of a prompt or an answer, as the save holds it."""
        return as_stored(self.linked(text))

    def with_typed(self, text: str) -> str:
        """A description that the kit made of the arguments, one to a line after a colon."""
        typed = {each.text: each for each in self._arguments}
        parts = (line.partition(": ") for line in text.split("\n"))
        return "\n".join(label + colon + typed.get(rest, rest) for label, colon, rest in parts)

    def _bearing(self, name: str) -> list[str]:
        state, once = self._state, self._bearers.get(name, ())
        if len(once) > _MOST_NAMESAKES:
            once = self._bearers[name] = dict.fromkeys(filter(state.has, once))
        few = once if len(once) <= _MOST_NAMESAKES else ()
        return [each for each in few if state.has(each) and state.stored(each).text("name") == name]

    def _pieces(self, text: str) -> Iterator[str]:
        done = 0
        for word in _WORD.finditer(text):
            at = word.start()
            lengths = self._lengths.get(word[0], ()) if at >= done else ()
            for end in sorted((at + length for length in lengths), reverse=True):
                whole_word = end <= len(text) and not (
                    text[end - 1 : end + 1].isalnum() and text[end:]
                )
                if whole_word and (
                    quote := self._typed.get(text[at:end]) or self.whole(text[at:end])
                ):
                    yield text[done:at] + quote
                    done = end
                    break
        yield text[done:]
