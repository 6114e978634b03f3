"""What a rule plays with: it reads records, rolls, asks, and states facts."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from utopia_nb.core.content.packs import PackFolder
from utopia_nb.core.content.tables import Row, Table
from utopia_nb.core.errors import PlayError, RefusalError, RuleChangedError, explain
from utopia_nb.core.names import best_called, unknown
from utopia_nb.core.rules.recorder import Paused, Recorder
from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.prompts import Option, Prompt
from utopia_nb.core.state.records import CAMPAIGN, Calendar, Key, Named, Note, Record
from utopia_nb.core.state.rewording import replaced, worded
from utopia_nb.core.state.state import State
from utopia_nb.core.text.quotes import wording_of

if TYPE_CHECKING:
    from utopia_nb.core.rules.rule import Rule

R = TypeVar("R", bound=Record)
M = TypeVar("M", bound=Named)
N = TypeVar("N", bound=Note)
T = TypeVar("T")


class Play:
    """A rule's whole world. Given the same state, dice and answers, a rule must do the same.

    Without a recorder it is read-only, which is how views use the rules' own helpers.
    """

    def __init__(
        self,
        state: State,
        pack_folder: PackFolder,
        who: str | None,
        recorder: Recorder | None = None,
    ) -> None:
        self.state, self.pack_folder, self.who, self._recorder = state, pack_folder, who, recorder
        self.content = pack_folder.content
        self.chapter = self.settings(Calendar).chapter
        self.force = bool(recorder and recorder.action.opening.get("force"))
        self.forecast: object = None
        self.broken: list[str] = []
        """The rules that `force` overrode."""
        self.under: str | None = None
        """The id of the note that new notes fold under."""
        self.editing = False
        """The rule corrects the books, so a text that it replaces is reworded everywhere."""
        self._made = 0

    @property
    def recorder(self) -> Recorder:
        """The run in progress."""
        if self._recorder is None:
            raise RuntimeError("Only a running rule can roll, ask or change anything.")
        return self._recorder

    def admit(self, rule: "Rule") -> None:
        """A game's say on whether a rule may be played now."""

    # Reading

    def settings(self, model: type[R]) -> R:
        """A view of the campaign's own record."""
        return self.state.find(model, CAMPAIGN) or model(id=CAMPAIGN)

    def mine(self, model: type[R]) -> list[R]:
        """The acting character's records of a kind."""
        return [record for record in self.state.all(model) if record.who == self.who]

    def reputation(self, person: Person) -> int:
        """What someone thinks of the acting character."""
        return person.reputations.get(self.who or "", 0)

    def named(self, model: type[M], name: str, among: Iterable[M] | None = None) -> M:
        """The record that a player means by a name or an id."""
        records = self.state.all(model) if among is None else list(among)
        if found := [record for record in records if record.id == name]:
            return found[0]
        found = best_called(name, records, lambda record: record.name)
        if not found:
            raise unknown(name, (record.name for record in records), model.kind)
        if len(found) > 1:
            ids = ", ".join(repr(record.id) for record in found)
            raise PlayError(f"{len(found)} are called {name!r}. Give the id of one instead: {ids}.")
        return found[0]

    # Dice and choices

    def roll(self, stream: str, sides: Sequence[int], *, by_hand: bool = True) -> list[int]:
        """Roll dice. With `by_hand`, physical dice that the player typed are used first."""
        return self.recorder.roll(stream, list(sides), by_hand=by_hand) if sides else []

    def sum(self, stream: str, count: int, sides: int = 6, *, by_hand: bool = True) -> int:
        """Roll like dice and add them up."""
        return sum(self.roll(stream, [sides] * count, by_hand=by_hand))

    def pick(self, stream: str, among: Sequence[T]) -> T:
        """One of these, at random."""
        return among[self.sum(stream, 1, len(among), by_hand=False) - 1]

    def allows(self, topics: Iterable[str]) -> bool:
        """Whether the campaign is open to all of these sensitive topics."""
        return set(self.settings(Boundaries).leave_out).isdisjoint(topics)

    def consult(self, name: str, *, skip: Iterable[str] = ()) -> Row:
        """Roll on a table, never landing on a topic that is left out or a text in `skip`."""
        table, skipped = self.content.find(Table, name), set(skip)
        rows = [row for row in table.faces if row.text not in skipped and self.allows(row.topics)]
        if not rows:
            raise PlayError(f"Every row of the table {table.name!r} is left out. Allow one.")
        if table.die and len(rows) == table.die:
            return rows[self.sum(table.name, 1, table.die) - 1]
        return self.pick(table.name, rows)

    def ask(self, topic: str, question: str, offers: Sequence[Option], suggested: str = "") -> str:
        """Put a choice to the player. The last option is the suggestion unless one is named.

        With a single option on offer, nothing is asked.
        """
        if len(offers) == 1 and not offers[0].refusal:
            return offers[0].name
        suggested = suggested or offers[-1].name
        chosen = self.recorder.ask(
            Prompt(topic=topic, question=question, offers=tuple(offers), suggested=suggested)
        )
        if chosen.refusal:
            self._override(chosen.refusal)
        return chosen.name

    def foresee(self, forecast: object) -> None:
        """Say what is about to be rolled. A preview stops here and shows it."""
        if self.recorder.preview:
            self.forecast = forecast
            raise Paused
        if forecast is not None:
            self.recorder.begin_roll()

    def require(self, allowed: object, reason: str) -> None:
        """Refuse a move against the rules, unless it is forced; then the journal notes it."""
        if not allowed:
            if not (self.force or self.recorder.forced or self.recorder.preview):
                raise RefusalError(reason)
            self._override(reason)

    def _override(self, reason: str) -> None:
        self.broken.append(reason)
        self.remark(f"Done anyway: {reason}", "override")

    # Facts

    @contextmanager
    def skippable_on_resume(self) -> Iterator[None]:
        """For facts that an earlier release did not state: an action it began resumes without."""
        made = self._made
        try:
            yield
        except RuleChangedError:
            self._made = made

    def create(self, model: type[R], **fields: Any) -> R:
        """Bring a record into being. It is the acting character's unless `who` says otherwise."""
        return self._add(model, fields, {"fact": "created"})

    def note(self, model: type[N], **fields: Any) -> N:
        """Add a note to this chapter's story."""
        fields.setdefault("under", self.under)
        return self._add(model, fields, {"fact": "noted", "chapter": self.chapter})

    def remark(self, text: str, style: str = "event") -> Note:
        """Add a line to the story: an `event`, a small `effect`, a `warning` or an `override`."""
        return self.note(Note, text=text, style=style)

    def change(self, record: R, **fields: Any) -> R:
        """Set some of a record's fields, and return it as it now is."""
        model = type(record)
        if strays := fields.keys() - model.model_fields.keys():
            raise unknown(strays.pop(), model.model_fields, "field")
        if record.id == CAMPAIGN and CAMPAIGN not in self.state.records:
            self.create(Calendar, id=CAMPAIGN, who=None)
        now, stored = self.state.get(model, record.id), self.state.stored(record.id)
        before = stored.values()
        after = _validated(model, before | fields)
        differing = {name for name in fields if getattr(after, name) != getattr(now, name)}
        if not differing:
            return now
        values = self._worded(model, before, after.model_dump(mode="json", include=differing))
        who = now.id if model.kind == "character" else now.who or self.who
        self.recorder.fact({"fact": "changed", "id": now.id, "who": who, "fields": values})
        if not self.recorder.quoting:
            return after
        for wording, successor in replaced(before, values).items() if self.editing else ():
            if not stored.borrowed(wording):
                self._reword(wording, successor)
        return self.state.get(model, now.id)

    def reword(self, old: str, new: str) -> None:
        """Make every line that quotes one record's text read as another's."""
        wording, successor = wording_of(old), wording_of(new)
        if wording and successor and wording != successor:
            self._reword(wording, successor)

    def _reword(self, wording: str, successor: str) -> None:
        self.recorder.fact({"fact": "reworded", "id": wording, "who": self.who, "now": successor})

    def _worded(
        self, model: type[Record], before: dict[str, Any], values: dict[str, Any]
    ) -> dict[str, Any]:
        if not self.recorder.quoting:
            return values
        return worded(before, values, model.quoted, self.recorder.wording)

    def remove(self, record: Record) -> None:
        """Take a record out of the campaign."""
        self.recorder.fact({"fact": "removed", "id": record.id, "who": record.who or self.who})

    def _add(self, model: type[R], fields: dict[str, Any], fact: dict[str, Any]) -> R:
        self._made += 1
        given = {"id": f"{self.recorder.action.id}.{self._made}", "who": self.who, **fields}
        record = _validated(model, given)
        values = record.model_dump(mode="json", exclude={"id", "who"}, exclude_defaults=True)
        values = self._worded(model, {}, values)
        self.recorder.fact(
            {**fact, "kind": model.kind, "id": record.id, "who": record.who, "fields": values}
        )
        return self.state.get(model, record.id) if self.recorder.quoting else record


class Boundaries(Record):
    """The sensitive topics that the tables leave out."""

    kind = CAMPAIGN
    leave_out: tuple[Key, ...] = ()


def _validated(model: type[R], fields: dict[str, Any]) -> R:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise PlayError(explain(error)) from None
