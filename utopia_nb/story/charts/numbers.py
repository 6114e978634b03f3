"""A campaign's numbers by chapter, read from the notes behind its data frames."""

from itertools import accumulate, islice
from operator import sub
from typing import NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.core.rules.game import Average, Comparison
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import handles
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.charts.tallies import Series, Tally, opinions_of, tally

MOST_PEOPLE = 4
_LUCK = ("total", "expected")


class Chart(NamedTuple):
    """Some named series, and the range that the scale shows at the least."""

    title: str
    series: dict[str, Series]
    span: tuple[int, int] = (0, 4)
    remark: str = ""


def charts_of(session: Session) -> list[Chart]:
    """Every chart that has something to show."""
    play, game = session.look(), session.game
    names = handles(play.state).of
    characters = {each.id: names[each.id] for each in play.state.all(Protagonist)}
    fields = [(game.model(each.kind), field) for each in game.charts for field in _fields(each)]
    for roll in game.models("roll")[:1]:
        if all(name in roll.model_fields or hasattr(roll, name) for name in _LUCK):
            fields += [(roll, name) for name in _LUCK]
    values = tally(play.state, play.chapter, tuple(fields))
    charts = [
        *(_means(values, each, characters) for each in game.charts),
        _luck(values, characters),
    ]
    last = max(1, play.chapter - (not session.calendar.begun))
    for who, name in characters.items():
        known = opinions_of(session.history, who)
        series = {names[each]: _carried(known[each], last) for each in islice(known, MOST_PEOPLE)}
        title = f"Reputations: {name}" if len(characters) > 1 else "Reputations"
        remark = f"The {MOST_PEOPLE} of {len(known)} that moved most." * (len(known) > MOST_PEOPLE)
        charts.append(Chart(title, series, (-3, 3), remark))
    return [chart for chart in charts if chart.series]


def _fields(of: Average | Comparison) -> list[str]:
    return [of.field] if isinstance(of, Average) else [field for _, field in of.lines]


def _means(values: Tally, of: Average | Comparison, characters: dict[str, str]) -> Chart:
    """A line for each character, or else for each field that is compared."""
    if isinstance(of, Average):
        chart = Chart(of.field.replace("_", " ").capitalize(), {}, of.span, of.remark)
        lines = {name: values[of.kind, of.field, who] for who, name in characters.items()}
    else:
        chart = Chart(of.title, {}, of.span)
        lines = {name: values[of.kind, field, None] for name, field in of.lines}
    for name in filter(lines.get, lines):
        chart.series[name] = {n: sum(each) / len(each) for n, each in lines[name].items()}
    return chart


def _luck(values: Tally, characters: dict[str, str]) -> Chart:
    series, count, rolled, expected = {}, 0, 0.0, 0.0
    for who, name in characters.items():
        if rolls := values["roll", "total", who]:
            totals, averages = ([*map(sum, values["roll", f, who].values())] for f in _LUCK)
            series[name] = dict(zip(rolls, accumulate(map(sub, totals, averages)), strict=True))
            count += sum(map(len, rolls.values()))
            rolled, expected = rolled + sum(totals), expected + sum(averages)
    remark = (
        f"Rolled less expected, added up. {plural(count, 'roll')} came to {rolled:,.0f}, where"
        f" average dice give {expected:,.0f}."
    )
    return Chart("Luck", series, (-2, 2), remark)


def _carried(changes: Series, last: int) -> Series:
    """Each value holds until the next."""
    series: Series = {}
    starts = sorted(changes)
    for start, end in zip(starts, [*starts[1:], max(last, starts[-1]) + 1], strict=True):
        series.update(dict.fromkeys(range(start, end), changes[start]))
    return series
