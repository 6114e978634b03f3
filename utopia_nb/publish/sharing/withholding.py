"""Which records, lines and wordings of a campaign a shared copy leaves out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from utopia_nb.core.content.entries import Content, sections_of
from utopia_nb.core.names import fold
from utopia_nb.core.rules.game import Game
from utopia_nb.core.state.cast import Link
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.records import alias_id
from utopia_nb.core.state.state import Fact
from utopia_nb.core.state.wordings import action_of, wording_id
from utopia_nb.core.text.quotes import texts_in, wording_of, wordings_in
from utopia_nb.core.text.visibility import Visibility
from utopia_nb.publish.sharing.phrases import Phrases
from utopia_nb.story.diary.public import is_public, private_notes, private_wordings

UNSHARED = (Visibility.PRIVATE, Visibility.UNDECLARED)
_NUMBER = re.compile(r" \(\d+\)\s*$")
"""What tells namesakes apart."""


class Withholding:
    """A wording is withheld if it is private, or if it was withdrawn and nothing still shows it.

    It is withdrawn with a line that is hidden, or with a record that an edit removes. What play
    uses up or ends is part of the story, and stays.
    """

    def __init__(self, history: History, game: Game, content: Content) -> None:
        self._history, self._game, self._content = history, game, content
        self._wordings = history.state.wordings
        standing = [action for action in history.actions.values() if not action.undone]
        self._facts: defaultdict[str, list[Fact]] = defaultdict(list)
        for dated in (dated for action in standing for dated in action.facts):
            self._facts[dated.fact["id"]].append(dated.fact)
        self.kinds: dict[str, str] = {
            record: fact["kind"]
            for record, facts in self._facts.items()
            for fact in facts
            if "kind" in fact
        }
        private = private_wordings(history)
        self.records = self._private_records()
        """The ids of the records that are left out whole."""
        self.lines = {n for c in history.touched for n in private_notes(history, c, private)}
        """The ids of the notes that lose their words."""
        self._quoted = set(wordings_in([*self._facts.values()]))
        told, held, cited = self._shown()
        hidden = self._latest(self._quoted_by(self.lines)) | set(self._typed_for_hidden_lines)
        removed = self._latest(self._quoted_by(self.records | self._edited_away(standing)))
        self._withheld = private | ((hidden | (removed - cited)) - told - held)
        self._withheld |= self._latest(self._secrets()) - told - held
        self._quoted.update(self._typed_for_hidden_lines)

    def text(self, wording: str) -> str:
        """What a wording says in the copy: today's text, or nothing."""
        return (
            "" if self._wordings.latest(wording) in self._withheld else self._wordings.text(wording)
        )

    def argument(self, wording: str, text: str) -> str:
        """An argument in the copy. One that only pointed at a record follows that record's text."""
        if wording not in self._quoted:
            return self.lookup(text)
        today = self.text(wording)
        return text if today == text.strip() else today

    def lookup(self, text: str) -> str:
        """A name that was typed to pick a record, under today's wording."""
        if fold(text) in self._altered:
            return self._altered[fold(text)]
        return self._altered.get(fold(_NUMBER.sub("", text)), text)

    def visibility(self, record: str, field: str) -> Visibility:
        """Who may see a field of a record."""
        return self._game.visibility(self.kinds.get(record, "")).get(field, Visibility.UNDECLARED)

    @cached_property
    def phrases(self) -> Phrases:
        """What a migrated line may hold of the wordings that have changed or gone."""
        phrases, actions = Phrases(), self._history.actions
        for wording in self._copied_wordings() if self._history.header.get("migrated") else ():
            text = self._wordings.first_text(wording)
            if fold(text) in self._altered and fold(text) not in self._content_names:
                phrases.add(text, actions[action_of(wording)].order)
        return phrases

    @cached_property
    def _altered(self) -> dict[str, str]:
        """Today's text for each that has changed or gone, unless another wording still says it."""
        texts = {each: (self._wordings.first_text(each), self.text(each)) for each in self._quoted}
        public = {fold(today) for _, today in texts.values()} | {""}
        changed = ((fold(first), today) for _, (first, today) in sorted(texts.items()))
        return {first: today for first, today in changed if first not in public}

    @cached_property
    def _content_names(self) -> set[str]:
        sections = sections_of(self._game).values()
        return {fold(name) for section in sections for name in self._content.names(section)}

    def _copied_wordings(self) -> Iterator[str]:
        """Those that format 1 could have copied into a line."""
        for record, kind in self.kinds.items():
            quoted = self._game.model(kind).quoted
            for fact in self._facts[record] if quoted else ():
                yield from wordings_in([fact.get("fields", {}).get(name) for name in quoted])
        yield from self._typed_for_hidden_lines

    @cached_property
    def _typed_for_hidden_lines(self) -> list[str]:
        """The free text of migrated actions whose lines are hidden. Those lines copied it."""
        state, actions, found = self._history.state, self._history.actions, []
        for action in {actions[state.stored(line).made.action] for line in self.lines}:
            rule = self._game.rules.get(action.rule)
            for path, text in texts_in(action.opening["args"]):
                free = not rule or rule.visibility.get(path[0]) is not Visibility.KEY
                if free and action.opening.get("migrated") and text not in self.kinds:
                    found.append(wording_id(action.id, path))
        return found

    def _private_records(self) -> set[str]:
        people = self._history.private_people
        links = (record for record, kind in self.kinds.items() if kind == Link.kind)
        ties = (
            link
            for link in links
            if not people.isdisjoint(text for _, text in texts_in(self._facts[link]))
        )
        # An edit that Undo passes over can outlast the record that it was made to.
        never_made = (
            record
            for record, facts in self._facts.items()
            if record not in self.kinds and facts[0]["fact"] != "reworded"
        )
        return {*people, *map(alias_id, people), *ties, *never_made}

    def _edited_away(self, standing: list[Action]) -> set[str]:
        rules = self._game.rules
        edits = (a for a in standing if a.rule not in rules or "edit" in rules[a.rule].tags)
        return {d.fact["id"] for edit in edits for d in edit.facts if d.fact["fact"] == "removed"}

    def _quoted_by(self, records: set[str]) -> Iterator[str]:
        return wordings_in([self._facts.get(record, []) for record in records])

    def _secrets(self) -> Iterator[str]:
        for record, facts in self._facts.items():
            for name, value in (each for fact in facts for each in _values(fact)):
                if self.visibility(record, name) in UNSHARED:
                    yield from wordings_in(value)

    def _shown(self) -> tuple[set[str], set[str], set[str]]:
        """What the story tells today, what things hold as their own, and all that they cite."""
        history, state = self._history, self._history.state
        told, cited, held = list[str](), list[str](), list[str | None]()
        for record, stored in state.records.items():
            if record not in self.records and record not in self.lines:
                fields = stored.fields.items()
                public = [v for name, v in fields if self.visibility(record, name) not in UNSHARED]
                (cited if stored.chapter is None else told).extend(wordings_in(public))
                held += (wording_of(text) for _, text in texts_in(public))
        for record in self.kinds.keys() - state.records.keys():
            mentions = history.prose.mentioning(record)
            if any(is_public(history, e) for e in mentions) and (gone := state.removed(record)):
                told += wordings_in(gone.fields.get("name"))
        return self._latest(told), self._latest(filter(None, held)), self._latest(cited)

    def _latest(self, wordings: Iterable[str]) -> set[str]:
        return set(map(self._wordings.latest, wordings))


def _values(fact: Fact) -> Iterator[tuple[str, Any]]:
    yield from fact.get("fields", {}).items()
    yield from fact.get("added", {}).items()
