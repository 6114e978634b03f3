"""What has happened to the cast: an index that reads each action once."""

import re
from collections import defaultdict
from itertools import compress, count, islice
from operator import is_not

from utopia_nb.core.names import fold
from utopia_nb.core.state.cache import cached, forever
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.core.state.history import Action, History
from utopia_nb.core.state.records import Alias, Protagonist
from utopia_nb.core.state.state import Dated, State
from utopia_nb.core.state.wordings import Wordings

_KINDS = (Protagonist.kind, Person.kind, Link.kind, Alias.kind)


class CastHistory:
    """The facts about the cast, and the actions that concern each member. Undone ones stay in."""

    def __init__(self) -> None:
        self.concerning: defaultdict[str, dict[str, Action]] = defaultdict(dict)
        self.names: defaultdict[str, set[str]] = defaultdict(set)
        """Every name that each member has had."""
        self._bearers: defaultdict[str, list[tuple[str, Action]]] = defaultdict(list)
        self._latest: dict[str, Action] = {}
        """The action that last named or removed each member."""
        self._kinds: dict[str, str] = {}
        self._facts: dict[int, tuple[Action, Dated]] = {}
        self._read = 0
        self._unfinished: list[Action] = []

    def catch_up(self, history: History) -> None:
        """Read the new actions, and again any that was waiting for a choice."""
        new = list(islice(reversed(history.actions.values()), len(history.actions) - self._read))
        unread = self._unfinished + new[::-1]
        for action in unread:
            self._take(action, history.state.wordings)
        self._read = len(history.actions)
        self._unfinished = [action for action in unread if action.asked]

    def until(self, chapter: int) -> list[Dated]:
        """The facts in force about the characters, cast and links at the end of a chapter."""
        facts = map(self._facts.__getitem__, sorted(self._facts))
        return [dated for by, dated in facts if by.chapter <= chapter and not by.undone]

    def once_called(self, name: str) -> list[str]:
        """Everyone who has had a name, in the order that they took it."""
        return [each for each, by in self._bearers.get(fold(name), ()) if not by.undone]

    def _meant(self, given: str) -> list[str]:
        """Who an argument stood for, as an id, a name or a numbered name."""
        numbered = re.fullmatch(r"(.+) \(([0-9]{1,4})\)", given)
        name, place = (numbered[1], int(numbered[2])) if numbered else (given, 0)
        bearers = [
            each
            for each, by in self._bearers.get(fold(name), ())
            if not by.undone and (self._latest[each] is by or self._latest[each].undone)
        ]
        return [given, *(bearers[place - 1 : place] if place else bearers[-1:])]

    def _take(self, action: Action, wordings: Wordings) -> None:
        touched: list[str] = []
        for dated in action.facts:
            fact, fields = dated.fact, dated.fact.get("fields", {})
            if fact.get("kind") in _KINDS:
                self._kinds[fact["id"]] = fact["kind"]
            kind = self._kinds.get(fact["id"])
            if kind and (kind != Protagonist.kind or "name" in fields):
                self._facts[dated.order] = action, dated
            if kind == Person.kind and "name" in fields:
                name = wordings.as_written(str(fields["name"]))
                self.names[fact["id"]].add(name)
                if self._latest.get(fact["id"]) is not action:
                    self._bearers[fold(name)].append((fact["id"], action))
            if kind == Person.kind and ("name" in fields or fact["fact"] == "removed"):
                self._latest[fact["id"]] = action
            touched += [fact["id"], *(value for value in fields.values() if type(value) is str)]
        for given in action.opening.get("args", {}).values():
            touched += self._meant(given) if type(given) is str else []
        for record_id in touched:
            if record_id in self.names:
                self.concerning[record_id][action.id] = action


@cached(forever)
def _cast_history(_: History) -> CastHistory:
    return CastHistory()


def cast_history(history: History) -> CastHistory:
    """A campaign's cast history, brought up to date."""
    found = _cast_history(history)
    found.catch_up(history)
    return found


@cached(lambda state: state.wordings.version)
def _past(today: State) -> tuple[State, list[Dated]]:
    return State(today.wordings), []


def cast_in(history: History, chapter: int) -> State:
    """The characters, cast and links at the end of a chapter. One state is wound back and on."""
    (state, had), wanted = _past(history.state), cast_history(history).until(chapter)
    same = next(compress(count(), map(is_not, had, wanted)), min(len(had), len(wanted)))
    if same < len(had):
        state.rewind(had[same].order)
    state.apply(wanted[same:])
    had[:] = wanted
    return state
