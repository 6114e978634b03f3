"""What is true now: records folded from facts, with a log that can wind them back."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.state.changes import Changes, Follower
from utopia_nb.core.state.growth import Shrink, grown
from utopia_nb.core.state.records import Record
from utopia_nb.core.state.wordings import Wordings, action_of
from utopia_nb.core.text.quotes import wordings_in

R = TypeVar("R", bound=Record)

Fact = dict[str, Any]
"""`created`, `noted`, `changed`, `removed` or `reworded`, with an id and a character."""

_ABSENT = object()
_ANY_KIND = "*"
"""Its version changes with every record."""


class Dated(NamedTuple):
    """A fact, its place in the campaign's order, and the action it belongs to."""

    order: int
    action: str
    fact: Fact


class ReadSet(NamedTuple):
    """What an answer has read: kinds of record, and glances with what they saw. See `memo`."""

    kinds: set[str]
    glances: dict[object, tuple[Callable[[], object], object]]


class Stored:
    """One record's fields as the save holds them, and the typed views made of them so far."""

    __slots__ = ("_wordings", "chapter", "edits", "fields", "kind", "made", "order", "views")

    def __init__(self, made: Dated, wordings: Wordings) -> None:
        self.order, _, fact = self.made = made
        self.edits: list[Dated] | None = None
        self.kind: str = fact["kind"]
        self.fields: dict[str, Any] = {**fact["fields"], "id": fact["id"], "who": fact["who"]}
        self.chapter: int | None = fact.get("chapter")
        self.views: dict[tuple[type[Record] | None, bool], Any] | None = None
        self._wordings = wordings

    def facts(self) -> list[Dated]:
        """The facts that have made it what it is, oldest first."""
        return [self.made, *(self.edits or ())]

    def borrowed(self, wording: str) -> bool:
        """Whether it was made with a wording that is another record's."""
        at_first = map(self._wordings.latest, wordings_in(self.made.fact["fields"]))
        own = {dated.action for dated in self.facts()}
        return action_of(wording) not in own and wording in at_first

    def text(self, name: str) -> str:
        """One field as plain text, under today's wording."""
        text: str = self._wordings.resolved(str(self.fields.get(name, "")), self.fields["id"])
        return text

    def values(self) -> dict[str, Any]:
        """Its fields under today's wording: as quotes in a running rule, else as plain text."""
        quoting = self._wordings.quoting
        self.views = self.views or {}
        if (None, quoting) not in self.views:
            resolved = self._wordings.resolved(self.fields, self.fields["id"], quoting=quoting)
            self.views[None, quoting] = resolved
        values: dict[str, Any] = self.views[None, quoting]
        return values

    def view(self, model: type[R]) -> R:
        """The record as `model`, validated the first time it is read."""
        key = model, self._wordings.quoting
        view: R | None = self.views.get(key) if self.views else None
        if view is None:
            try:
                view = model.model_validate(self.values())
            except ValidationError as error:
                raise PlayError(
                    f"The save holds a damaged {self.kind} ({self.fields['id']}): {explain(error)}"
                    " Restore the save from a copy."
                ) from None
            self.views = {**(self.views or {}), key: view}
        return view


class State:
    """Every record of a campaign."""

    def __init__(self, wordings: Wordings | None = None) -> None:
        """Given another state's `wordings`, it reads as that one does today, and rewords none."""
        self.wordings, self._rewords = wordings or Wordings(), wordings is None
        self._records: dict[str, Stored] = {}
        self._removed: dict[str, Stored] = {}
        self.versions: defaultdict[str, int] = defaultdict(int)
        """A number for each kind. It is the same only when the kind's records are the same."""
        self.answers: dict[object, list[Any]] = {}
        self.reading: ReadSet | None = None
        self._numbers = count(1)
        self._changed_ids: dict[str, Changes[str]] = {}
        self._changed_chapters: dict[str | None, Changes[int]] = {}
        self._kinds: defaultdict[str, dict[str, Stored]] = defaultdict(dict)
        self._chapters: defaultdict[int | None, dict[str, Stored]] = defaultdict(dict)
        self._arrivals: defaultdict[str, list[int]] = defaultdict(list)
        self._lists: dict[tuple[type[Record], bool], tuple[int, Any]] = {}
        self._log: list[tuple[Dated, Any, int]] = []
        """Each fact in force, what it replaced, and the version that its kind had before."""

    @property
    def records(self) -> Mapping[str, Stored]:
        """Every record by its id. What is `remembered` of them lasts only until any changes."""
        self.version(_ANY_KIND)
        return self._records

    def has(self, record_id: str) -> bool:
        """Whether a record of any kind has this id."""
        found = record_id in self._records
        if self.reading:
            self.reading.glances[record_id] = partial(self._records.__contains__, record_id), found
        return found

    def stored(self, record_id: str) -> Stored:
        """A record that the state `has`, whatever its kind."""
        found = self._records.get(record_id)
        self.version(found.kind if found else _ANY_KIND)
        return self._records[record_id]

    def removed(self, record_id: str) -> Stored | None:
        """A record that has been removed, as it last stood."""
        self.version(_ANY_KIND)
        return None if record_id in self._records else self._removed.get(record_id)

    def find(self, model: type[R], record_id: str | None) -> R | None:
        """The record with this id, if there is one of that kind."""
        if self.reading:
            self.reading.kinds.add(model.kind)
        stored = self._records.get(record_id or "")
        return stored.view(model) if stored and stored.kind == model.kind else None

    def get(self, model: type[R], record_id: str) -> R:
        """The record with this id."""
        record = self.find(model, record_id)
        if record is None:
            raise PlayError(f"That {model.kind} is no longer in the campaign.")
        return record

    def all(self, model: type[R]) -> tuple[R, ...]:
        """Every record of a kind, oldest first."""
        key = model, self.wordings.quoting
        version, known = self.version(model.kind), self._lists.get(key)
        if not known or known[0] != version:
            stored = _in_order(self._kinds[model.kind])
            known = self._lists[key] = version, tuple([each.view(model) for each in stored])
        found: tuple[R, ...] = known[1]
        return found

    def order_of(self, record_id: str) -> int:
        """A record's place in the campaign's order."""
        return self.stored(record_id).order

    def arrival(self, record_id: str) -> int:
        """How many of its kind were created before a record, with those since removed."""
        stored = self.stored(record_id)
        return bisect_left(self._arrivals[stored.kind], stored.order)

    def version(self, kind: str) -> int:
        """A kind's number in `versions`. To ask is to have read all its records."""
        if self.reading:
            self.reading.kinds.add(kind)
        return self.versions[kind]

    def follow(self, kind: str) -> Follower[str]:
        """The ids of a kind's records as they come, change and go from now on."""
        return Follower(self._changed_ids.setdefault(kind, Changes()))

    def follow_notes(self, kind: str | None = None) -> Follower[int]:
        """The chapters whose notes change from now on, or whose notes of one kind do."""
        return Follower(self._changed_chapters.setdefault(kind, Changes()))

    def notes(self, chapter: int, kind: str | None = None) -> list[Stored]:
        """A chapter's notes, or those of one kind, oldest first."""
        self.version(kind or _ANY_KIND)
        notes = _in_order(self._chapters[chapter])
        return [each for each in notes if each.kind == kind] if kind else notes

    def things(self) -> list[Stored]:
        """The records that are not notes, oldest first."""
        self.version(_ANY_KIND)
        return _in_order(self._chapters[None])

    def apply(self, facts: Iterable[Dated]) -> None:
        """Fold facts in. One about a record that an undo took away does nothing."""
        for dated in facts:
            fact = dated.fact
            name, stored = fact["fact"], self._records.get(fact["id"])
            before: Any = stored
            version = self.versions[_kind(fact, stored)]
            if name == "changed":
                if stored:
                    before = self._update(stored, fact["fields"], fact.get("added"))
                    stored.edits = stored.edits or []
                    stored.edits.append(dated)
            elif name == "noted":
                self._replace(stored, Stored(dated, self.wordings))
            elif name == "created":
                self._replace(stored, Stored(dated, self.wordings))
                self._arrivals[fact["kind"]].append(dated.order)
            elif name == "removed":
                self._replace(stored, None)
                if stored:
                    self._removed[fact["id"]] = stored
            elif name == "reworded":
                before = self._reword(fact["id"], str(fact["now"]))
            else:
                raise ValueError(f"unknown fact {name!r}")
            self._log.append((dated, before, version))

    def since(self, order: int) -> int:
        """How many facts are in force from `order` on."""
        return len(self._log) - bisect_left(self._log, order, key=lambda each: each[0].order)

    def rewind(self, order: int) -> list[Dated]:
        """Take back every fact from `order` on, and return them, oldest first."""
        taken = []
        while self._log and self._log[-1][0].order >= order:
            dated, before, version = self._log.pop()
            stored = self._records.get(dated.fact["id"])
            if dated.fact["fact"] == "created":
                self._arrivals[dated.fact["kind"]].pop()
            elif dated.fact["fact"] == "removed" and before:
                self._removed.pop(dated.fact["id"], None)
            if dated.fact["fact"] == "reworded":
                self._reword(dated.fact["id"], before)
            elif dated.fact["fact"] != "changed":
                self._replace(stored, before)
            elif stored and stored.edits:
                self._restore(stored, before)
                stored.edits.pop()
            self.versions[_kind(dated.fact, self._records.get(dated.fact["id"]))] = version
            taken.append(dated)
        return taken[::-1]

    def _update(
        self, stored: Stored, fields: dict[str, Any], added: dict[str, Any] | None
    ) -> dict[str, Any]:
        before = {name: stored.fields.get(name, _ABSENT) for name in fields}
        stored.fields.update(fields)
        for name, addition in added.items() if added else ():
            value = stored.fields.get(name)
            before.setdefault(name, Shrink(value, addition) if name in stored.fields else _ABSENT)
            stored.fields[name] = grown(value, addition)
        self._edited(stored)
        return before

    def _restore(self, stored: Stored, before: dict[str, Any]) -> None:
        for name, value in before.items():
            now = stored.fields.pop(name)
            if value is not _ABSENT:
                stored.fields[name] = value.applied(now) if isinstance(value, Shrink) else value
        self._edited(stored)

    def _reword(self, wording: str, successor: str | None) -> str | None:
        """Every record that was read with the wording is read again."""
        if not self._rewords:
            return None
        readers = self.wordings.readers.get(self.wordings.latest(wording), ())
        for record_id in filter(self._records.__contains__, readers):
            self._edited(self._records[record_id])
        return self.wordings.reword(wording, successor)

    def _edited(self, stored: Stored) -> None:
        stored.views = None
        self._changed(stored)

    def _replace(self, old: Stored | None, new: Stored | None) -> None:
        if old:
            for index in self._indexes(old):
                del index[old.fields["id"]]
        if new:
            for index in self._indexes(new):
                index[new.fields["id"]] = new

    def _changed(self, stored: Stored) -> None:
        self.versions[stored.kind] = self.versions[_ANY_KIND] = next(self._numbers)
        if ids := self._changed_ids.get(stored.kind):
            ids.add(stored.fields["id"])
        if self._changed_chapters and stored.chapter is not None:
            for kind in (stored.kind, None):
                if chapters := self._changed_chapters.get(kind):
                    chapters.add(stored.chapter)

    def _indexes(self, stored: Stored) -> list[dict[str, Stored]]:
        self._changed(stored)
        return [self._records, self._kinds[stored.kind], self._chapters[stored.chapter]]


def _kind(fact: Fact, before: Stored | None) -> str:
    """The kind that a fact changes, given the record as it stood before."""
    kind: str = before.kind if before else fact.get("kind", "")
    return kind


def _in_order(index: dict[str, Stored]) -> list[Stored]:
    return sorted(index.values(), key=attrgetter("order"))
