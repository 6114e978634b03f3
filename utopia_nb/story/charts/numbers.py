"""A campaign's numbers by chapter, read from the notes behind its data frames."""

from itertools import accumulate
from operator import sub
from typing import NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.core.rules.cache import glance, once_for_each, remembered
from utopia_nb.core.rules.game import Average, Comparison
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Calendar, Protagonist, Record
from utopia_nb.core.state.state import State
from utopia_nb.story.charts.tallies import Opinions, Series, Tally

MOST_PEOPLE = 4


class Chart(NamedTuple):
    """Some named series, and the range that the scale shows at the least."""

    title: str
    series: dict[str, Series]
    span: tuple[int, int] = (0, 4)
    remark: str = ""


def charts_of(session: Session) -> list[Chart]:
    """Every chart that has something to show. One that play has not changed is the same object."""
    play, game = session.look(), session.game
    charts = [
        _average(play, game.model(each.kind), each)
        if isinstance(each, Average)
        else _comparison(play, game.model(each.kind), each)
        for each in game.charts
    ]
    charts += [_luck(play, model) for model in game.models("roll")[:1] if _knows_luck(model)]
    charts += _reputations(play, session.history)
    return [chart for chart in charts if chart.series]


@once_for_each
def _tallies(_: State) -> dict[type[Record], Tally]:
    return {}


_opinions = once_for_each(Opinions)


def _tally(state: State, model: type[Record]) -> Tally:
    tallies = _tallies(state)
    if model not in tallies:
        tallies[model] = Tally(state, model)
    tallies[model].catch_up(state)
    return tallies[model]


@glance
def _characters(play: Play) -> dict[str, str]:
    names = handles(play.state).of
    return {each.id: names[each.id] for each in play.state.all(Protagonist)}


@glance
def _last_begun(play: Play) -> int:
    return max(1, play.chapter - (not play.settings(Calendar).begun))


@remembered
def _average(play: Play, model: type[Record], of: Average) -> Chart:
    tally, title = _tally(play.state, model), of.field.replace("_", " ").capitalize()
    lines = ((name, tally.means(who, of.field)) for who, name in _characters(play).items())
    return Chart(title, {name: series for name, series in lines if series}, of.span, of.remark)


@remembered
def _comparison(play: Play, model: type[Record], of: Comparison) -> Chart:
    tally = _tally(play.state, model)
    lines = ((name, tally.means(None, field)) for name, field in of.lines)
    return Chart(of.title, {name: series for name, series in lines if series}, of.span)


def _knows_luck(roll: type[Record]) -> bool:
    return all(name in roll.model_fields or hasattr(roll, name) for name in ("total", "expected"))


@remembered
def _luck(play: Play, model: type[Record]) -> Chart:
    tally, series = _tally(play.state, model), {}
    count, rolled, expected = 0, 0.0, 0.0
    for who, name in _characters(play).items():
        if totals := tally.sums(who, "total"):
            averages = tally.sums(who, "expected").values()
            ahead = accumulate(map(sub, totals.values(), averages))
            series[name] = dict(zip(totals, ahead, strict=True))
            count += sum(tally.counts(who))
            rolled, expected = rolled + sum(totals.values()), expected + sum(averages)
    remark = (
        f"Rolled less expected, added up. {plural(count, 'roll')} came to {rolled:,.0f}, where"
        f" average dice give {expected:,.0f}."
    )
    return Chart("Luck", series, (-2, 2), remark)


@glance
def _called(play: Play, person_id: str) -> str:
    return handles(play.state).of[person_id]


@remembered
def _reputations(play: Play, history: History) -> list[Chart]:
    """For each character, the people whose opinion has changed most, or else is strongest."""
    opinions, characters, charts = _opinions(history), _characters(play), []
    opinions.catch_up(history)
    for who, name in characters.items():
        known = opinions.of[who]
        series = {
            _called(play, person): _carried(known[person], _last_begun(play))
            for person in opinions.liveliest(who, MOST_PEOPLE)
        }
        title = f"Reputations: {name}" if len(characters) > 1 else "Reputations"
        remark = f"The {MOST_PEOPLE} of {len(known)} that moved most." * (len(known) > MOST_PEOPLE)
        charts.append(Chart(title, series, (-3, 3), remark))
    return charts


def _carried(changes: Series, last: int) -> Series:
    """Each value holds until the next."""
    series: Series = {}
    starts = sorted(changes)
    for start, end in zip(starts, [*starts[1:], max(last, starts[-1]) + 1], strict=True):
        series.update(dict.fromkeys(range(start, end), changes[start]))
    return series
