"""What is true now: records folded from facts, with a log that can wind them back."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.records import Record

R = TypeVar("R", bound=Record)

Fact = dict[str, Any]
"""`created`, `noted`, `changed` or `removed`, with the record's id and its character."""

_ABSENT = object()


class Dated(NamedTuple):
    """A fact, its place in the campaign's order, and the action it belongs to."""

    order: int
    action: str
    fact: Fact


class Stored:
    """One record's fields, and the typed views made of them so far."""

    __slots__ = ("chapter", "fields", "kind", "order", "views")

    def __init__(self, fact: Fact, order: int) -> None:
        self.kind: str = fact["kind"]
        self.fields: dict[str, Any] = {**fact["fields"], "id": fact["id"], "who": fact["who"]}
        self.chapter: int | None = fact.get("chapter")
        self.order = order
        self.views: dict[type[Record], Any] | None = None

    def view(self, model: type[R]) -> R:
        """The record as `model`, validated the first time it is read."""
        if self.views is None:
            self.views = {}
        if model not in self.views:
            try:
                self.views[model] = model.model_validate(self.fields)
            except ValidationError as error:
                raise PlayError(
                    f"The save holds a damaged {self.kind} ({self.fields['id']}): {explain(error)}"
                    " Restore the save from a copy."
                ) from None
        view: R = self.views[model]
        return view


class State:
    """Every record of a campaign."""

    def __init__(self) -> None:
        self.records: dict[str, Stored] = {}
        self.derived: dict[object, Any] = {}
        """What has been worked out from the records since they last changed."""
        self._kinds: defaultdict[str, dict[str, Stored]] = defaultdict(dict)
        self._chapters: defaultdict[int, dict[str, Stored]] = defaultdict(dict)
        self._lists: dict[str, dict[type[Record], Any]] = {}
        self._log: list[tuple[Dated, Any]] = []

    def find(self, model: type[R], record_id: str | None) -> R | None:
        """The record with this id, if there is one of that kind."""
        stored = self.records.get(record_id or "")
        return stored.view(model) if stored and stored.kind == model.kind else None

    def get(self, model: type[R], record_id: str) -> R:
        """The record with this id."""
        record = self.find(model, record_id)
        if record is None:
            raise PlayError(f"That {model.kind} is no longer in the campaign.")
        return record

    def all(self, model: type[R]) -> tuple[R, ...]:
        """Every record of a kind, oldest first."""
        lists = self._lists.setdefault(model.kind, {})
        if model not in lists:
            lists[model] = tuple(item.view(model) for item in _in_order(self._kinds[model.kind]))
        found: tuple[R, ...] = lists[model]
        return found

    def notes(self, chapter: int) -> list[Stored]:
        """A chapter's notes, oldest first."""
        return _in_order(self._chapters[chapter])

    def apply(self, facts: Iterable[Dated]) -> None:
        """Fold facts in. One about a record that an undo took away does nothing."""
        for dated in facts:
            fact = dated.fact
            name, stored = fact["fact"], self.records.get(fact["id"])
            before: Any = stored
            if name == "changed":
                before = stored and self._update(stored, fact["fields"])
            elif name in ("created", "noted"):
                self._replace(stored, Stored(fact, dated.order))
            elif name == "removed":
                self._replace(stored, None)
            else:
                raise ValueError(f"unknown fact {name!r}")
            self._log.append((dated, before))

    def since(self, order: int) -> int:
        """How many facts are in force from `order` on."""
        return len(self._log) - bisect_left(self._log, order, key=lambda each: each[0].order)

    def rewind(self, order: int) -> list[Dated]:
        """Take back every fact from `order` on, and return them, oldest first."""
        taken = []
        while self._log and self._log[-1][0].order >= order:
            dated, before = self._log.pop()
            stored = self.records.get(dated.fact["id"])
            if dated.fact["fact"] != "changed":
                self._replace(stored, before)
            elif stored:
                self._update(stored, before)
            taken.append(dated)
        return taken[::-1]

    def _update(self, stored: Stored, fields: dict[str, Any]) -> dict[str, Any]:
        before = {}
        for name, value in fields.items():
            before[name] = stored.fields.pop(name, _ABSENT)
            if value is not _ABSENT:
                stored.fields[name] = value
        stored.views = None
        self._changed(stored)
        return before

    def _replace(self, old: Stored | None, new: Stored | None) -> None:
        if old:
            for index in self._indexes(old):
                del index[old.fields["id"]]
        if new:
            for index in self._indexes(new):
                index[new.fields["id"]] = new

    def _changed(self, stored: Stored) -> None:
        self._lists.pop(stored.kind, None)
        self.derived.clear()

    def _indexes(self, stored: Stored) -> list[dict[str, Stored]]:
        self._changed(stored)
        indexes = [self.records, self._kinds[stored.kind]]
        if stored.chapter is not None:
            indexes.append(self._chapters[stored.chapter])
        return indexes


def _in_order(index: dict[str, Stored]) -> list[Stored]:
    return sorted(index.values(), key=lambda stored: stored.order)
