"""Which members of the cast are private, because they are known only from private text."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from utopia_nb.core.names import spelling
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.links import linking_to
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Alias, Step, alias_id
from utopia_nb.core.state.state import State

if TYPE_CHECKING:
    from utopia_nb.core.state.history import Action, History


class Privacy:
    """Follows those who entered the cast by being typed in a writing box.

    They are private if that box, or another that mentions them, is or was private, and neither
    public text nor an action names them.
    """

    def __init__(self) -> None:
        self._typed_in: dict[str, str] = {}
        """The entry that each was first typed in, where that is known."""
        self._named_by: defaultdict[str, list[Action]] = defaultdict(list)
        self._known: tuple[str, frozenset[str]] = "", frozenset()

    def fold(self, step: Step, action: "Action") -> None:
        """Take in a `play` or `answer` step."""
        if "typed_in" in step:
            people = (fact["id"] for fact in step["facts"] if fact.get("kind") == "person")
            self._typed_in.update(dict.fromkeys(people, str(step["typed_in"])))
        for person in step.get("names", ()):
            self._named_by[person].append(action)

    def named_in(self, state: State, texts: Iterable[str]) -> list[str]:
        """Those of them whom these arguments or answers name for the first time.

        A name that may be someone else's does not count: a namesake's, or one with other accents.
        """
        given = {spelling(text) for text in texts} if self._typed_in else set()
        waiting = [p for p in self._typed_in if given and state.has(p) and not self._is_named(p)]
        names = handles(state).of if waiting else {}
        called = [(each, name) for each, name in names.items() if spelling(name) in given]
        bearers = Counter(spelling(name) for _, name in called)
        alone = {each for each, name in called if bearers[spelling(name)] == 1}
        return [person for person in waiting if spelling(person) in given or person in alone]

    def people(self, history: "History") -> frozenset[str]:
        """The ids of the private people, with any duplicates that were merged into them."""
        if self._typed_in and self._known[0] != history.head:
            self._known = history.head, self._work_out(history)
        return self._known[1]

    @staticmethod
    def is_public(history: "History", entry: ProseEntry, private: Container[str]) -> bool:
        """Whether anyone may read an entry, while these people are private."""
        if entry.private or entry.deleted or entry.id in history.arrangement.left_out:
            return False
        about = entry.about
        return not about or (
            about not in private and history.state.has(_kept(history.state, about))
        )

    def _is_named(self, person: str) -> bool:
        return any(not action.undone for action in self._named_by.get(person, ()))

    def _work_out(self, history: "History") -> frozenset[str]:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for person in self._typed_in:
            groups[_kept(history.state, person)].append(person)
        aliases = history.state.all(Alias)
        public = {alias.kept for alias in aliases if alias.duplicate not in self._typed_in}
        private = {
            person
            for kept, group in groups.items()
            if kept in self._typed_in and kept not in public
            if not any(map(self._is_named, group))
            if any(self._was_in_private(history, person) for person in group)
            for person in group
        }
        # Notes on someone are public text only once that person is public.
        while named := [
            person
            for person in private
            if any(
                self.is_public(history, entry, private)
                for entry in linking_to(history.state, history.prose, person)
            )
        ]:
            for person in named:
                private.difference_update(groups[_kept(history.state, person)])
        return frozenset(private)

    def _was_in_private(self, history: "History", person: str) -> bool:
        first = history.prose.entries.get(self._typed_in[person])
        entries = [*filter(None, [first]), *history.prose.ever_mentioning(person)]
        left_out = history.arrangement.left_out
        return any(
            entry.was_private or entry.id in left_out or entry.about in self._typed_in
            for entry in entries
        )


def _kept(state: State, person: str) -> str:
    alias = state.find(Alias, alias_id(person))
    return alias.kept if alias else person
