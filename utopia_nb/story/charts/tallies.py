"""Figures by chapter, kept up to date by reading only what has changed."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from operator import attrgetter, truediv

from utopia_nb.core.state.cast import Person
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Record
from utopia_nb.core.state.state import State

Series = dict[int, float]
"""A value for each chapter that has one, in order."""


class Tally:
    """One kind of note, added up by character and chapter. A note of nobody's is under None."""

    def __init__(self, state: State, model: type[Record]) -> None:
        self._model, self._follower = model, state.follow_notes(model.kind)
        self._notes: defaultdict[str | None, dict[int, list[Record]]] = defaultdict(dict)
        self._sums: dict[tuple[str | None, str], Series] = {}
        for note in state.all(model):
            self._notes[note.who].setdefault(state.stored(note.id).chapter or 0, []).append(note)

    def catch_up(self, state: State) -> None:
        """Read again the chapters whose notes have changed."""
        state.version(self._model.kind)
        for chapter in self._follower.news():
            notes = [each.view(self._model) for each in state.notes(chapter, self._model.kind)]
            for who in {*self._notes, *(note.who for note in notes)}:
                self._file(who, chapter, [note for note in notes if note.who == who])

    def counts(self, who: str | None) -> list[int]:
        """How many notes there are in each chapter of a series."""
        return list(map(len, self._notes[who].values()))

    def sums(self, who: str | None, field: str) -> Series:
        """A field added up in each chapter. The answer changes with `catch_up`."""
        if (who, field) not in self._sums:
            self._sums[who, field] = {n: _sum(each, field) for n, each in self._notes[who].items()}
        return self._sums[who, field]

    def means(self, who: str | None, field: str) -> Series:
        """A field's average in each chapter."""
        sums = self.sums(who, field)
        return dict(zip(sums, map(truediv, sums.values(), self.counts(who)), strict=True))

    def _file(self, who: str | None, chapter: int, notes: list[Record]) -> None:
        chapters = self._notes[who]
        columns = [(field, sums) for (whose, field), sums in self._sums.items() if whose == who]
        if not notes:
            chapters.pop(chapter, None)
            for _, sums in columns:
                sums.pop(chapter, None)
        elif chapter in chapters or chapter > next(reversed(chapters), 0):
            chapters[chapter] = notes
            for field, sums in columns:
                sums[chapter] = _sum(notes, field)
        else:
            self._notes[who] = dict(sorted({**chapters, chapter: notes}.items()))
            self._sums.clear()


def _sum(notes: Iterable[Record], field: str) -> float:
    total: float = sum(map(attrgetter(field), notes))
    return total


class Opinions:
    """What each member of the cast has thought of each character, by the chapters that set it."""

    def __init__(self, history: History) -> None:
        self._follower = history.state.follow(Person.kind)
        self.of: defaultdict[str, dict[str, Series]] = defaultdict(dict)
        self._interest: defaultdict[str, dict[str, tuple[float, ...]]] = defaultdict(dict)
        for person in history.state.all(Person):
            self._read(history, person.id)

    def catch_up(self, history: History) -> None:
        """Read again those who have changed."""
        history.state.version(Person.kind)
        for person_id in self._follower.news():
            for who, known in self.of.items():
                known.pop(person_id, None)
                self._interest[who].pop(person_id, None)
            if history.state.find(Person, person_id):
                self._read(history, person_id)

    def liveliest(self, who: str, most: int) -> list[str]:
        """Those whose opinion of a character has moved most, or else is strongest, or newest."""
        interest = self._interest[who]
        return nlargest(most, interest, key=interest.__getitem__)

    def _read(self, history: History, person_id: str) -> None:
        stored = history.state.stored(person_id)
        for _, action, fact in stored.facts():
            if opinions := fact["fields"].get("reputations"):
                for who, value in Person(id="", name="-", reputations=opinions).reputations.items():
                    series = self.of[who].setdefault(person_id, {})
                    series[history.actions[action].chapter] = value
                    moved = max(series.values()) - min(series.values())
                    self._interest[who][person_id] = moved, abs(value), max(series), -stored.order
