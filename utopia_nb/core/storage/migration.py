"""Reading a save of format 1 as format 2.

Format 1 copied a name into every line that used it. Here each text that could be edited becomes
a wording, and the lines refer to it. The tables describe format 1, and never change.
"""

from functools import partial
from typing import Any

from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Step
from utopia_nb.core.state.rewording import replaced, worded
from utopia_nb.core.state.state import Fact
from utopia_nb.core.state.wordings import wording_id
from utopia_nb.core.storage.linking import Linker
from utopia_nb.core.text.quotes import (
    Path,
    Quote,
    as_stored,
    texts_in,
    with_strings,
    with_texts,
    wording_of,
)

_QUOTED = {
    "person": ("name", "role", "traits", "want", "style"),
    "character": ("name", "high_concept", "trouble", "aspects"),
    "goal": ("name", "target", "twist"),
    "aspect": ("name",),
}
"""The fields that could be edited, and that lines quoted."""
_UNQUOTED = {
    "person": ("pronouns", "secret", "about", "tech"),
    "character": ("pronouns", "look", "traits"),
    "link": ("label",),
    "campaign": ("city", "built"),
}
"""The other fields that could be edited."""
_QUOTING = (
    *("text", "title", "task", "answer", "name", "ideas", "results"),
    *("dice", "against", "bonuses", "against_bonuses", "invokes"),
)
"""The fields in which the kit quoted them."""
_NAMED_AFTER = ("aspect", "complication", "conflict", "contest", "fate challenge", "fight", "foe")
"""The kinds whose own names could quote them."""
_EDITS = (
    *("describe", "edit_npc", "merge", "remove_npc", "link", "unlink"),
    *("override", "edit_goal", "edit_city", "edit_aspect", "remove_aspect"),
)

Fields = dict[str, Any]


class Migration:
    """Turns one save's lines, in order, into format 2. Each keeps its id and its place."""

    def __init__(self, header: Step) -> None:
        self.header = {**header, "format": 2, "migrated": True}
        self._history = History(self.header)
        self._linker = Linker(self._history.state)

    def step(self, old: Step) -> Step:
        """The next step. It depends only on those before it, so copies of a save agree."""
        if old["step"] in ("play", "answer"):
            _Advance(old, self._history, self._linker).migrate()
        self._history.head = old["parent"]  # The reader's own history notices a missing step.
        self._history.fold(old)
        return old


class _Advance:
    """A `play` or `answer` step, which is changed in place."""

    def __init__(self, step: Step, history: History, linker: Linker) -> None:
        self._step, self._history, self._state, self._linker = step, history, history.state, linker
        self._opening = history.actions[step["action"]].opening if "action" in step else step
        self._action, self._editing = self._opening["id"], self._opening["rule"] in _EDITS
        self._typed = {
            path: Quote.of(wording_id(self._action, path), text.strip())
            for path, text in texts_in(self._opening["args"])
            if text.strip() and "".join(path).isidentifier() and not self._state.has(text)
        }
        self._records: dict[str, tuple[str, Fields]] = {}
        """The kind and the editable fields of each record that the step sets, as quotes."""
        self._reworded: dict[str, str] = {}

    def migrate(self) -> None:
        step, facts = self._step, self._step["facts"]
        if step is self._opening:
            self._mark_opening()
        self._linker.begin(self._opening, facts, [*self._typed.values()])
        for fact in facts:
            self._word(fact)
        if self._opening["rule"] == "merge":
            self._follow_merge()
        self._linker.leave(self._reworded)
        for fact in facts:
            self._link(fact)
        for part in step.keys() & {"answers", "prompt"}:
            step[part] = with_strings(step[part], self._linker.linked_choice)
        for fact in facts:
            if "fields" in fact:
                fact["fields"] = with_strings(fact["fields"], as_stored)
        reworded = {"fact": "reworded", "who": self._opening["who"]}
        facts += [reworded | {"id": old, "now": new} for old, new in self._reworded.items()]

    def _mark_opening(self) -> None:
        step, args = self._step, self._step["args"]
        step["migrated"] = True
        # Only a writing box met someone with just these two arguments.
        if step["rule"] == "meet" and args.keys() == {"name", "category"} and "call" not in step:
            step["typed_in"] = "unknown"
        texts = () if self._editing else (text for _, text in texts_in(args))
        if names := self._history.privacy.named_in(self._state, texts):
            step["names"] = names

    def _record(self, fact: Fact) -> tuple[str, Fields]:
        if "kind" in fact:
            self._records[fact["id"]] = fact["kind"], {}
        elif fact["id"] not in self._records:
            stored = self._state.records.get(fact["id"])
            kind = stored.kind if stored else ""
            fields = {name: stored.fields.get(name) for name in _editable(kind)} if stored else {}
            self._records[fact["id"]] = kind, self._state.wordings.resolved(fields, quoting=True)
        return self._records[fact["id"]]

    def _word(self, fact: Fact) -> None:
        """Make a wording of each editable text that a fact sets."""
        fields = fact.get("fields", {})
        if fact["fact"] == "changed" and not fields.keys() & _EVERY_EDITABLE:
            return
        kind, before = self._record(fact)
        given = {name: value for name, value in fields.items() if name in _editable(kind)}
        if not given:
            return
        given = with_texts(given, partial(self._source, kind))
        given = worded(before, given, _QUOTED.get(kind, ()), self._store)
        stored = self._state.records.get(fact["id"])
        for old, new in replaced(before, given).items() if self._editing and stored else ():
            if stored and not stored.borrowed(old):
                self._reworded.setdefault(old, new)
        before |= given
        fields |= given
        self._linker.add(fact["id"], {n: given[n] for n in _QUOTED.get(kind, ()) if n in given})

    def _source(self, kind: str, path: Path, text: str) -> str:
        """A field's text as a quote of the argument or the other record that it came from."""
        if kind == "aspect" and not self._editing and (borrowed := self._linker.whole(text)):
            return borrowed
        if self._opening["rule"] == "merge":
            gone = self._duplicate().get(path[0])
            return next((Quote(each) for _, each in texts_in(gone) if Quote(each) == text), text)
        if kind == "campaign" and self._state.has(kind):
            cities = self._state.wordings.resolved(self._state.stored(kind).fields, quoting=True)
            built = (each for _, each in texts_in(cities.get("built")) if wording_of(each))
            if known := next((each for each in built if Quote(each) == text), None):
                return known
        same = [(at, quote) for at, quote in self._typed.items() if quote == text.strip()]
        fitting = [
            (at, quote) for at, quote in same if (at[0] == "secret") == (path[0] == "secret")
        ]
        if fitting:
            return min(fitting, key=lambda each: each[0][0] not in path)[1]
        if path[0] == "about":
            return self._linker.with_typed(text)
        return self._linker.linked(text) if kind == "aspect" else text

    def _store(self, text: str) -> str:
        words = self._step.setdefault("words", {})
        key = f"{self._step['id']}_{len(words)}" if self._step is not self._opening else len(words)
        words[f"m{key}"] = text
        return Quote.of(wording_id(self._action, (f"m{key}",)), text)

    def _duplicate(self) -> Fields:
        alias = next(fact for fact in self._step["facts"] if fact.get("kind") == "alias")
        return self._record({"id": alias["fields"]["duplicate"]})[1]

    def _follow_merge(self) -> None:
        for alias in (fact for fact in self._step["facts"] if fact.get("kind") == "alias"):
            ends = (self._record({"id": alias["fields"][end]})[1] for end in ("duplicate", "kept"))
            old, new = (wording_of(fields.get("name") or "") for fields in ends)
            if old and new and old != new:
                self._reworded[old] = new

    def _link(self, fact: Fact) -> None:
        fields = fact.get("fields", {})
        for name in (name for name in _QUOTING if name in fields):
            kind = self._record(fact)[0]
            if name not in _editable(kind) and (name != "name" or kind in _NAMED_AFTER):
                is_line = self._is_line(fact)
                if is_line or name in ("name", "ideas"):
                    fields[name] = with_strings(fields[name], self._linker.linked)

    def _is_line(self, fact: Fact) -> bool:
        if self._state.has(fact["id"]):
            return self._state.stored(fact["id"]).chapter is not None
        made = (each for each in self._step["facts"] if each["id"] == fact["id"])
        return bool(next(made)["fact"] == "noted")


def _editable(kind: str) -> tuple[str, ...]:
    return _QUOTED.get(kind, ()) + _UNQUOTED.get(kind, ())


_EVERY_EDITABLE = {name for kind in (*_QUOTED, *_UNQUOTED) for name in _editable(kind)}
