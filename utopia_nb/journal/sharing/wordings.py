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

    def __init__(self, value: Any, fields: dict[str, Any], name: str, told: str) -> None:
        self.value, self._fields, self._name = value, fields, name
        self.told = any(text in told for text in strings(value) if text)
        """The story quoted it when it was set."""
        self.successor: Wording | None = None
        """Set only if it was erased, and not changed by what happened in the story."""

    def settle(self) -> None:
        """Take the place of an erased value in its fact. Its successor must have settled."""
        if self.successor:
            self._fields[self._name] = self.successor.shown

    @property
    def shown(self) -> Any:
        """What its fact says."""
        return self._fields[self._name]


def forget_wordings(actions: list[Action]) -> None:
    """Rewrite these actions' facts and arguments in place."""
    typed = {text.strip() for action in actions for text in strings(action.opening["args"])}
    walk = _Walk(typed - {""})
    concerned = [(action, walk.through(action)) for action in actions]
    for wording in reversed(walk.wordings):
        wording.settle()
    for action, wordings in concerned:
        if erased := [wording for wording in wordings if wording.successor]:
            _requote(action, erased)


class _Walk:
    """Follows the free text of every record through the campaign."""

    def __init__(self, typed: set[str]) -> None:
        self.wordings: list[Wording] = []
        self._typed = typed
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
                self._set(fact, told)
        return before + self.wordings[start:]

    def _set(self, fact: Fact, told: str) -> None:
        record, fields = fact["id"], fact["fields"]
        worded = _worded(self._kinds.setdefault(record, fact.get("kind", "")))
        for name in fields.keys() & worded.keys():
            now, new = self._now.setdefault(record, {}), Wording(fields[name], fields, name, told)
            old, now[name] = now.get(name), new
            self.wordings.append(new)
            if name == "name":
                self._named[fold(str(new.value))] = record
            narrated = new.told or (told and not new.value)
            if old and self._loses(old, new.value) and (worded[name] or not narrated):
                old.successor = new

    def _remove(self, record: str, told: str) -> None:
        for name, old in self._now.pop(record, {}).items():
            prose = _worded(self._kinds[record])[name]
            if self._loses(old, None) and (prose or not (told or old.told)):
                blank = _NAMELESS if name == "name" else type(old.value)()
                old.successor = Wording(blank, {name: blank}, name, "")

    def _loses(self, old: Wording, new: Any) -> bool:
        lost = set(strings(old.value)) - set(strings(new))
        return any(text.strip() in self._typed for text in lost)


def _requote(action: Action, erased: list[Wording]) -> None:
    """Put the later words wherever an action repeats the erased ones."""
    later: dict[str, str] = {}
    for wording in erased:
        shown = wording.shown if isinstance(wording.shown, str) else _NAMELESS
        for old in set(strings(wording.value)) - set(strings(wording.shown)):
            later[old.strip()] = shown
    later.pop("", None)
    folded = {fold(old): new for old, new in later.items()}
    action.opening["args"] = with_strings(action.opening["args"], lambda s: folded.get(fold(s), s))

    quotable = sorted((old for old in later if _SHORTEST_QUOTE <= len(old) <= 1000), key=len)
    if not quotable:
        return
    # The later words match too, and stay, since they may hold the earlier ones.
    words = sorted({*quotable, *filter(None, later.values())}, key=len, reverse=True)
    quote = re.compile(rf"(?<!\w)(?:{'|'.join(re.escape(w[:1000]) for w in words)})(?!\w)")
    for dated in action.facts:
        if dated.fact["fact"] == "noted":
            fields = dated.fact["fields"]
            for name in fields.keys() & {"text", "task"}:
                fields[name] = quote.sub(lambda hit: later.get(hit[0], hit[0]), str(fields[name]))
