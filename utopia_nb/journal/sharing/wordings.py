"""Words that the player typed into a record and later reworded or deleted.

They live on in facts, in the arguments of actions and in the notes that quoted them. Here each
gives way to what replaced it, the same in all three, so that a waiting action still resumes.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from utopia_nb.core.history import Action
from utopia_nb.core.names import fold
from utopia_nb.core.records import LONGEST_TEXT, MODELS
from utopia_nb.core.state import Fact

_NAMELESS = "…"
_SHORTEST_QUOTE = 3
_SENTENCES = frozenset({"text", "task", "ideas"})
"""The fields in which the kit quotes other records."""
_WORD = re.compile(r"\w+|\S")


def strings(value: Any) -> Iterator[str]:
    """Every string in a JSON value, apart from its keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings(inner)


def with_strings(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with each of those strings changed."""
    if isinstance(value, dict):
        return {key: with_strings(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_strings(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


@cache
def _worded(kind: str) -> dict[str, bool]:
    """The fields of a kind that hold free text, and whether each is long enough to be prose."""
    fields = {}
    for model in MODELS.get(kind, ()):
        for name, schema in model.model_json_schema()["properties"].items():
            if "maxLength" in (described := json.dumps(schema)):
                fields[name] = f'"maxLength": {LONGEST_TEXT}' in described
    return fields


class Wording:
    """One value that a field has had."""

    def __init__(self, fields: dict[str, Any], name: str, typed: str = "", told: str = "") -> None:
        self.value, self._fields, self._name = fields[name], fields, name
        self.typed = {text for text in strings(self.value) if text and text in typed}
        """What the player gave of it, as against what was rolled or looked up."""
        self.told = told
        """What the story said when it was set."""
        self.successor: Wording | None = None
        """Set only if it was erased, and not changed by what happened in the story."""

    def settle(self) -> None:
        """Take the place of an erased value in its fact. Its successor must have settled."""
        if self.successor:
            self._fields[self._name] = self.successor.shown

    def is_lost_in(self, value: Any) -> bool:
        """Whether a later value lacks any of the player's words."""
        return not self.typed <= set(strings(value))

    @property
    def shown(self) -> Any:
        """What its fact says."""
        return self._fields[self._name]


def forget_wordings(actions: list[Action]) -> None:
    """Rewrite these actions' facts and arguments in place."""
    walk = _Walk()
    concerned = [(action, walk.through(action)) for action in actions]
    for wording in reversed(walk.wordings):
        wording.settle()
    for action, wordings in concerned:
        if later := _later_words(wordings):
            _reword_arguments(action, {fold(old): new for old, new in later.items()})
            _Quotes(later).rewrite(action)
    # A name is also quoted by actions that have no dealings with it, unless another bears it too.
    if renamed := _later_words(walk.names):
        quotes = _Quotes(renamed | {str(each.shown): str(each.shown) for each in walk.names})
        for action in actions:
            quotes.rewrite(action, spared=_typed(action))


def _typed(action: Action) -> str:
    return "\n".join(strings(action.opening["args"]))


def _reword_arguments(action: Action, later: dict[str, str]) -> None:
    action.opening["args"] = with_strings(action.opening["args"], lambda s: later.get(fold(s), s))


class _Walk:
    """Follows the free text of every record through the campaign."""

    def __init__(self) -> None:
        self.wordings: list[Wording] = []
        self.names: list[Wording] = []
        self._kinds: dict[str, str] = {}
        self._now: dict[str, dict[str, Wording]] = {}
        self._named: dict[str, str] = {}

    def through(self, action: Action) -> list[Wording]:
        """Take in an action, and return the wordings of the records that it dealt with."""
        facts = [dated.fact for dated in action.facts]
        notes = [f["fields"] for f in facts if f["fact"] == "noted"]
        told = "\n".join(str(n.get("text")) for n in notes if n.get("style") != "override")
        named = [self._named.get(fold(text), text) for text in strings(action.opening["args"])]
        records = dict.fromkeys([*named, *(fact["id"] for fact in facts)])
        before = [each for record in records for each in self._now.get(record, {}).values()]
        start = len(self.wordings)
        for fact in facts:
            if fact["fact"] == "removed":
                self._remove(fact["id"], told)
            else:
                self._set(fact, _typed(action), told)
        return before + self.wordings[start:]

    def _set(self, fact: Fact, typed: str, told: str) -> None:
        record, fields = fact["id"], fact["fields"]
        worded = _worded(self._kinds.setdefault(record, fact.get("kind", "")))
        for name in fields.keys() & worded.keys():
            now, new = self._now.setdefault(record, {}), Wording(fields, name, typed, told)
            old, now[name] = now.get(name), new
            self.wordings.append(new)
            if name == "name":
                self.names.append(new)
                self._named[fold(str(new.value))] = record
            narrated = told and (not new.value or any(text in told for text in strings(new.value)))
            if old and old.is_lost_in(new.value) and (worded[name] or not narrated):
                old.successor = new

    def _remove(self, record: str, told: str) -> None:
        for name, old in self._now.pop(record, {}).items():
            prose = _worded(self._kinds[record])[name]
            if old.typed and (prose or not (told or old.told)):
                blank = _NAMELESS if name == "name" else type(old.value)()
                old.successor = Wording({name: blank}, name)


def _later_words(wordings: list[Wording]) -> dict[str, str]:
    """What stands in for each erased text."""
    return {
        old.strip(): each.shown if isinstance(each.shown, str) else _NAMELESS
        for each in wordings
        if each.successor
        for old in set(strings(each.value)) - set(strings(each.shown))
        if old.strip()
    }


class _Quotes:
    """Replaces whole phrases, longest first, in a time that does not grow with their number."""

    def __init__(self, later: dict[str, str]) -> None:
        # The later words stand for themselves, since they may hold the earlier ones.
        self._later = {new: new for new in later.values()} | later
        self._lengths: dict[str, set[int]] = {}
        for old in self._later:
            if len(old) >= _SHORTEST_QUOTE and (first := _WORD.match(old)):
                self._lengths.setdefault(first[0], set()).add(len(old))

    def rewrite(self, action: Action, spared: str = "") -> None:
        """Change the sentences that the kit composed in an action, but no phrase in `spared`."""
        for dated in action.facts:
            fields = dated.fact.get("fields", {})
            for name in fields.keys() & _SENTENCES:
                fields[name] = with_strings(
                    fields[name], lambda text: "".join(self._pieces(text, spared))
                )

    def _pieces(self, text: str, spared: str) -> Iterator[str]:
        done = 0
        for word in _WORD.finditer(text):
            at = word.start()
            if at < done or word[0] not in self._lengths:
                continue
            for length in sorted(self._lengths[word[0]], reverse=True):
                old, after = text[at : at + length], text[at + length : at + length + 1]
                if old in self._later and old not in spared and not after.isalnum():
                    yield text[done:at] + self._later[old]
                    done = at + len(old)
                    break
        yield text[done:]
