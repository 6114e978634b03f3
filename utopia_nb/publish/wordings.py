"""Words that the player typed into a record and later reworded or deleted.

They live on in facts, in the arguments of actions and in the notes that quoted them. Here each
gives way to what replaced it, the same in all three, so that a waiting action still resumes.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from utopia_nb.core.cast import Person
from utopia_nb.core.content import Content, sections_of
from utopia_nb.core.history import Action
from utopia_nb.core.names import fold
from utopia_nb.core.records import LONGEST_LINE, LONGEST_TEXT, MODELS, Protagonist, Record
from utopia_nb.core.state import Fact

_NAMELESS = "…"
_SHORTEST_QUOTE = 3
_SENTENCES = frozenset(
    {"text", "task", "ideas", "answer", "title", "bonuses", "against_bonuses", "invokes"}
)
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


def _worded(kind: str) -> dict[str, bool]:
    """The fields of a kind that hold free text, and whether each is long enough to be prose."""
    return _worded_in(*MODELS.get(kind, ()))


@cache
def _worded_in(*models: type[Record]) -> dict[str, bool]:
    """Cached by class, since a kind gains classes when a second game is loaded."""
    fields = {}
    for model in models:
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


def forget_wordings(actions: list[Action], content: Content) -> Callable[[str], str]:
    """Rewrite these actions' facts and arguments in place. Returns what renames in other text."""
    walk = _Walk()
    concerned = [(action, walk.through(action)) for action in actions]
    walk.settle()
    renaming = _renaming(walk.names, content)
    for each in walk.borrowed:
        if not each.successor and (name := renaming.applied(str(each.value))) != each.value:
            each.successor = Wording({"name": name[:LONGEST_LINE]}, "name")
    walk.settle()
    for action, wordings in concerned:
        if later := _later_words(wordings):
            _reword_arguments(action, {fold(old): new for old, new in later.items()})
            _Quotes(later).rewrite(action)
        # A name is also quoted by actions that have no dealings with it.
        renaming.rewrite(action, spared=_typed(action))
    return renaming.applied


def _renaming(names: list[Wording], content: Content) -> "_Quotes":
    """From erased names to later ones, except where another record or an entry bears them too."""
    renamed = _later_words(names)
    if not renamed:
        return _Quotes({})
    entries = (name for kind in sections_of(content.game).values() for name in content.names(kind))
    borne = (*entries, *(str(each.shown) for each in names))
    return _Quotes(renamed | {name: name for name in borne})


def _typed(action: Action) -> str:
    return "\n".join(strings(action.opening["args"]))


def _reword_arguments(action: Action, later: dict[str, str]) -> None:
    action.opening["args"] = with_strings(action.opening["args"], lambda s: later.get(fold(s), s))


class _Walk:
    """Follows the free text of every record through the campaign."""

    def __init__(self) -> None:
        self.wordings: list[Wording] = []
        self.names: list[Wording] = []
        self.borrowed: list[Wording] = []
        """The names that the kit may have made from another, as it does a foe's or a fight's."""
        self._cast: dict[str, str] = {}
        self._ever_typed: set[str] = set()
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

    def settle(self) -> None:
        """Put every successor in the place of what it erased."""
        for wording in reversed(self.wordings):
            wording.settle()

    def _set(self, fact: Fact, typed: str, told: str) -> None:
        record, fields = fact["id"], fact["fields"]
        worded = _worded(self._kinds.setdefault(record, fact.get("kind", "")))
        for name in fields.keys() & worded.keys():
            now, new = self._now.setdefault(record, {}), Wording(fields, name, typed, told)
            old, now[name] = now.get(name), new
            if name != "name":  # A merge hands on what was typed for someone else.
                new.typed |= self._ever_typed.intersection(strings(new.value))
                self._ever_typed |= new.typed
            self.wordings.append(new)
            if name == "name":
                self._name(record, new)
            narrated = told and (not new.value or any(text in told for text in strings(new.value)))
            if old and old.is_lost_in(new.value) and (worded[name] or not narrated):
                old.successor = new

    def _name(self, record: str, new: Wording) -> None:
        name = fold(str(new.value))
        self._named[name] = record
        if self._kinds[record] in (Person.kind, Protagonist.kind):
            self._cast[name] = record
            self.names.append(new)
        else:
            bearer = self._now.get(self._cast.get(name, ""), {}).get("name")
            own = new.typed and not (bearer and bearer.value == new.value)
            (self.names if own else self.borrowed).append(new)

    def _remove(self, record: str, told: str) -> None:
        for name, old in self._now.pop(record, {}).items():
            prose, said = _worded(self._kinds[record])[name], told + old.told
            narrated = said if name == "name" else any(text in said for text in old.typed)
            if old.typed and (prose or not narrated):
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
        for dated in action.facts if self._lengths else ():
            fields = dated.fact.get("fields", {})
            for name in fields.keys() & _SENTENCES:
                fields[name] = with_strings(fields[name], lambda text: self.applied(text, spared))

    def applied(self, text: str, spared: str = "") -> str:
        """A text with its phrases replaced."""
        return "".join(self._pieces(text, spared)) if self._lengths else text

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
