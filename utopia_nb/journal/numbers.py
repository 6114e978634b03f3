"""A campaign's numbers by week or scene, read from the notes behind its data frames."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from statistics import fmean
from typing import Any, NamedTuple

from utopia_nb.core.cast import Person, handles
from utopia_nb.core.names import plural
from utopia_nb.core.records import Protagonist
from utopia_nb.core.session import Session

MOST_PEOPLE = 4

Series = dict[int, float]
"""A value for each chapter that has one, in order."""


class Chart(NamedTuple):
    """Some named series, and the range that the scale shows at the least."""

    title: str
    series: dict[str, Series]
    span: tuple[int, int] = (0, 4)
    remark: str = ""


def charts_of(session: Session) -> list[Chart]:
    """Every chart that has something to show."""
    charts = [*_GAMES[session.game.name](session), _luck(session), *_reputations(session)]
    return [chart for chart in charts if any(chart.series.values())]


def _utopia(session: Session) -> Iterable[Chart]:
    ledger = _by_character(session, "ledger")
    yield Chart("Resources", _column(ledger, "resources"))
    yield Chart("Danger", _column(ledger, "danger"))
    yield Chart("Bravado", _column(ledger, "bravado"))
    yield Chart("Wounds", _column(ledger, "wounds"))
    news = _by_character(session, "headlines")
    severities = {"Central tension": "severity", "All stories": "total_severity"}
    series = {name: _column(news, field).get("", {}) for name, field in severities.items()}
    yield Chart("News severity", series, (0, 6))


def _ghosting(session: Session) -> Iterable[Chart]:
    ledger, rolls = _by_character(session, "ledger"), _by_character(session, "roll")
    yield Chart("Fate points", _column(ledger, "fate_points"))
    yield Chart("Refresh", _column(ledger, "refresh"))
    yield Chart("Consequences", _column(ledger, "consequences"))
    yield Chart("Shifts", _column(rolls, "shifts"), (-2, 2), "The average of a scene's rolls.")


_GAMES = {"utopia": _utopia, "ghosting": _ghosting}

Notes = dict[str, dict[int, list[Any]]]


def _by_character(session: Session, kind: str) -> Notes:
    """Notes by their character's name, which is blank if they have none, and by chapter."""
    state = session.history.state
    names = {each.id: handles(state).of[each.id] for each in state.all(Protagonist)}
    notes: Notes = {name: defaultdict(list) for name in (*names.values(), "")}
    for note in state.all(session.game.model(kind)):
        notes[names.get(note.who or "", "")][state.records[note.id].chapter or 1].append(note)
    return {name: chapters for name, chapters in notes.items() if chapters}


def _column(notes: Notes, field: str) -> dict[str, Series]:
    return {
        name: {n: fmean([getattr(note, field) for note in found]) for n, found in chapters.items()}
        for name, chapters in notes.items()
    }


def _luck(session: Session) -> Chart:
    series, count, rolled, expected = {}, 0, 0, 0.0
    for name, chapters in _by_character(session, "roll").items():
        totals = [sum(roll.total for roll in rolls) for rolls in chapters.values()]
        averages = [sum(roll.expected for roll in rolls) for rolls in chapters.values()]
        ahead = accumulate(a - b for a, b in zip(totals, averages, strict=True))
        series[name] = dict(zip(chapters, ahead, strict=True))
        count += sum(map(len, chapters.values()))
        rolled, expected = rolled + sum(totals), expected + sum(averages)
    remark = (
        f"Rolled less expected, added up. {plural(count, 'roll')} came to {rolled:,}, where"
        f" average dice give {expected:,.0f}."
    )
    return Chart("Luck", series, (-2, 2), remark)


def _reputations(session: Session) -> Iterable[Chart]:
    """For each character, the people whose opinion has changed most, or else is strongest."""
    state, calendar = session.history.state, session.calendar
    changes: dict[str, dict[str, Series]] = defaultdict(lambda: defaultdict(dict))
    for action in session.history.actions.values():
        for _, _, fact in () if action.undone else action.facts:
            opinions = fact.get("fields", {}).get("reputations")
            if opinions and state.find(Person, fact["id"]):
                for who, value in Person(id="", name="-", reputations=opinions).reputations.items():
                    changes[who][fact["id"]][action.chapter] = value
    last = max(1, calendar.chapter - (not calendar.begun))
    characters, names = state.all(Protagonist), handles(state).of
    for character in characters:
        known = changes[character.id]
        ranked = sorted(known.items(), key=lambda pair: _interest(pair[1]), reverse=True)
        series = {names[person]: _carried(set_in, last) for person, set_in in ranked[:MOST_PEOPLE]}
        title = f"Reputations: {character.name}" if characters[1:] else "Reputations"
        remark = f"The {MOST_PEOPLE} of {len(known)} that moved most." * (len(known) > MOST_PEOPLE)
        yield Chart(title, series, (-3, 3), remark)


def _interest(changes: Series) -> tuple[float, float, int]:
    values = list(changes.values())
    return max(values) - min(values), abs(values[-1]), max(changes)


def _carried(changes: Series, last: int) -> Series:
    """Each value holds until the next."""
    series, value = {}, 0.0
    for chapter in range(min(changes), max(last, *changes) + 1):
        series[chapter] = value = changes.get(chapter, value)
    return series
