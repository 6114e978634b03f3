"""What is true now: records folded from facts, with a log that can wind them back."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from utopia_nb.core.errors import PlayError, explain
from utopia_nb.core.state.growth import Shrink, grown
from utopia_nb.core.state.prose import Pages
from utopia_nb.core.state.records import Record
from utopia_nb.core.state.wordings import Wordings, action_of
from utopia_nb.core.text.quotes import wordings_in

R = TypeVar("R", bound=Record)

Fact = dict[str, Any]
"""`created`, `noted`, `changed`, `removed` or `reworded`, with an id and a character."""

_ABSENT = object()


class Dated(NamedTuple):
    """A fact, its place in the campaign's order, and the action it belongs to."""

    order: int
    action: str
    fact: Fact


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
        self.pages = Pages()
        """The campaign's pages as they are today, which links in its prose lead to."""
        self.records: dict[str, Stored] = {}
        """Every record by its id, to be read only."""
        self._removed: dict[str, Stored] = {}
        self.changes = 0
        """How many times a record has come, gone or changed."""
        self.answers: dict[object, tuple[object, Any]] = {}
        """What `cached` functions have answered, each after its version."""
        self._versions: dict[str | int | None, int] = {}
        self._kinds: defaultdict[str, dict[str, Stored]] = defaultdict(dict)
        self._chapters: defaultdict[int | None, dict[str, Stored]] = defaultdict(dict)
        self._arrivals: defaultdict[str, list[int]] = defaultdict(list)
        self._log: list[tuple[Dated, Any]] = []
        """Each fact in force, and what it replaced."""

    def has(self, record_id: str) -> bool:
        """Whether a record of any kind has this id."""
        return record_id in self.records

    def stored(self, record_id: str) -> Stored:
        """A record that the state `has`, whatever its kind."""
        return self.records[record_id]

    def removed(self, record_id: str) -> Stored | None:
        """A record that has been removed, as it last stood."""
        return None if record_id in self.records else self._removed.get(record_id)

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
        return tuple([each.view(model) for each in _in_order(self._kinds[model.kind])])

    def stored_of(self, kind: str) -> list[Stored]:
        """Every record of a kind as it is stored, oldest first, for sifting many without views."""
        return _in_order(self._kinds[kind])

    def arrival(self, record_id: str) -> int:
        """How many of its kind were created before a record, with those since removed."""
        stored = self.stored(record_id)
        return bisect_left(self._arrivals[stored.kind], stored.order)

    def version(self, of: str | int) -> int:
        """A number that changes with any record of a kind, or with any note of a chapter."""
        return self._versions.get(of, 0)

    def notes(self, chapter: int, kind: str | None = None) -> list[Stored]:
        """A chapter's notes, or those of one kind, oldest first."""
        notes = _in_order(self._chapters[chapter])
        return [each for each in notes if each.kind == kind] if kind else notes

    def things(self) -> list[Stored]:
        """The records that are not notes, oldest first."""
        return _in_order(self._chapters[None])

    def apply(self, facts: Iterable[Dated]) -> None:
        """Fold facts in. One about a record that an undo took away does nothing."""
        for dated in facts:
            fact = dated.fact
            name, stored = fact["fact"], self.records.get(fact["id"])
            before: Any = stored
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
        for record_id in filter(self.records.__contains__, readers):
            self._edited(self.records[record_id])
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
        self.changes += 1
        self._versions[stored.kind] = self._versions[stored.chapter] = self.changes

    def _indexes(self, stored: Stored) -> list[dict[str, Stored]]:
        self._changed(stored)
        return [self.records, self._kinds[stored.kind], self._chapters[stored.chapter]]


def _in_order(index: dict[str, Stored]) -> list[Stored]:
    return sorted(index.values(), key=attrgetter("order"))
