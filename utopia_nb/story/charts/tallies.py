"""The figures behind the charts, by chapter."""

from collections import defaultdict

from pydantic import TypeAdapter

from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.cast import Person, Reputation
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Record
from utopia_nb.core.state.state import State

Series = dict[int, float]
"""A value for each chapter that has one, in order."""
Fields = tuple[tuple[type[Record], str], ...]
"""Some fields, each after its kind of note."""
Column = tuple[str, str, str | None]
"""A kind of note, a field, and whose notes. Nobody's are under None."""
Tally = defaultdict[Column, dict[int, list[float]]]

_OPINIONS = TypeAdapter(dict[str, Reputation])


def tally(state: State, last: int, fields: Fields) -> Tally:
    """The values of some fields of notes, in each chapter up to `last` that has any."""
    found: Tally = defaultdict(dict)
    for chapter in range(last + 1):
        for column, values in _values(state, chapter, fields).items():
            found[column][chapter] = values
    return found


@cached(lambda state, chapter, _: state.version(chapter))
def _values(state: State, chapter: int, fields: Fields) -> dict[Column, list[float]]:
    found, notes = defaultdict(list), state.notes(chapter)
    for model, field in dict.fromkeys(fields):
        for note in (each.view(model) for each in notes if each.kind == model.kind):
            found[model.kind, field, note.who].append(getattr(note, field))
    return found


@cached(lambda history, _: history.state.version(Person.kind))
def opinions_of(history: History, who: str) -> dict[str, Series]:
    """What each of the cast has thought of a character, by the chapters that set it.

    First come those whose opinion has moved most, or else is strongest, or else newest.
    """
    known: defaultdict[str, Series] = defaultdict(dict)
    for person in history.state.all(Person):
        for _, action, fact in history.state.stored(person.id).facts():
            if who in (opinions := fact["fields"].get("reputations") or ()):
                chapter = history.actions[action].chapter
                known[person.id][chapter] = _OPINIONS.validate_python(opinions)[who]
    return dict(sorted(known.items(), key=lambda each: _interest(each[1]), reverse=True))


def _interest(series: Series) -> tuple[float, ...]:
    values = list(series.values())
    return max(values) - min(values), abs(values[-1]), max(series)
