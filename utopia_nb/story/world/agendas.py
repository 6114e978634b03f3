"""People and powers pursue their wants on clocks that advance by themselves.

Only a few do so at a time, chosen from a few candidates, whatever the size of the cast.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.choosing_cast import someone
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Link, Person
from utopia_nb.core.state.records import LONGEST_LINE, Count, Name, Note, Record
from utopia_nb.core.text.quotes import clipped, unquoted
from utopia_nb.story.cast.people import removing
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.threads import Clock, Segments, advance, clock_filled
from utopia_nb.story.world.casting import castable, neighbours, some_of_the_cast
from utopia_nb.story.world.deeds import deeds_since
from utopia_nb.story.world.dial import STREAM, dial
from utopia_nb.story.world.newcomers import tie

AT_ONCE = {"off": 0, "gentle": 3, "harsh": 4}
GAINS_ON = {"gentle": 4, "harsh": 3}
"""The lowest face of a d6 that fills a segment."""
LONGEST_IDLE = 4
"""An agenda that has stood still for this many chapters moves."""
REST = 12
"""The chapters from the start of someone's agenda until they may start another."""
AT_ODDS = re.compile(
    r"\b(rival|enem|hate|against|hunt|feud|fear|betray|blackmail|crossed)", re.IGNORECASE
)
"""A tie's label that sets two people against each other."""


class Pursuer(Record):
    """The chapter in which a member of the cast last started an agenda."""

    kind = Person.kind
    pursued: Count = 0


class Trend(NamedTuple):
    """A story in the news, and whether it is growing (1) or fading (-1)."""

    story: str
    direction: int


news_trend: GameHook[[Any], Trend | None] = GameHook()
"""The story that has moved most as this chapter began."""


def agendas(play: Play) -> list[Clock]:
    """The clocks that are someone's agenda, oldest first."""
    return [clock for clock in play.state.all(Clock) if clock.owner]


def _one_in(play: Play, chances: int) -> bool:
    return play.pick(STREAM, range(chances)) == 0


def pursue_agendas(play: Play) -> None:
    """Move each agenda, and start one if there is room."""
    for agenda in agendas(play):
        if not castable(play, agenda.owner):
            play.remove(agenda)
    before, trend = agendas(play), next(filter(None, news_trend(play)), None)
    for agenda in before:
        pushes = list(_pushes(play, agenda, before, trend))
        by = (play.pick(STREAM, range(1, 7)) >= GAINS_ON[dial(play)]) + sum(n for n, _ in pushes)
        is_idle = play.chapter - agenda.touched >= LONGEST_IDLE
        by = max(-1, -agenda.filled, min(2, by)) or int(is_idle)
        why = "; ".join(f"{'helped' if n > 0 else 'hindered'} by {what}" for n, what in pushes)
        moved = play.change(agenda, lately=why)
        if by:
            advance(play, moved, by)
    if len(before) < AT_ONCE[dial(play)] and (owner := _next_owner(play)):
        _start(play, owner, play.pick(STREAM, (4, 6)))
        _find_a_rival(play, owner)


def _pushes(
    play: Play, agenda: Clock, everyones: list[Clock], trend: Trend | None
) -> Iterator[tuple[int, str]]:
    """What helps (above 0) or hinders an agenda in this chapter."""
    last = play.chapter - 1
    done = [d for d in deeds_since(play.state, last) if (d.to, d.chapter) == (agenda.owner, last)]
    if push := sum((1 + d.serious) * (-1 if d.wrong else 1) for d in done if d.verb != "spared"):
        yield push, "what you did"
    if trend and _one_in(play, 2):
        yield trend.direction * (1 if agenda.likes_trouble else -1), f"the news of “{trend.story}”"
    links = neighbours(play.state).get(agenda.owner, {})
    linked = [each for each in everyones if each.owner in links]
    if linked and _one_in(play, 3):
        other = play.pick(STREAM, linked)
        name = play.state.get(Person, other.owner).name
        if not AT_ODDS.search(unquoted(play.state.get(Link, links[other.owner]).label)):
            yield 1, name
        elif other.filled > agenda.filled:  # If each hindered the other, neither would finish.
            yield -1, name


def _next_owner(play: Play) -> Person | None:
    busy = {each.owner for each in agendas(play)}
    free = [
        person
        for person in some_of_the_cast(play)
        if person.category != "place" and person.id not in busy
        if not (began := play.state.get(Pursuer, person.id).pursued) or play.chapter - began >= REST
    ]
    return play.pick(STREAM, free) if free else None


def _start(play: Play, owner: Person, segments: int) -> None:
    aim = owner.want or _ambition(play, owner)
    play.change(play.state.get(Pursuer, owner.id), pursued=play.chapter)
    play.create(
        Clock,
        who=None,
        name=_title(owner, aim),
        segments=segments,
        owner=owner.id,
        touched=play.chapter,
        likes_trouble=_one_in(play, 2),
    )
    play.note(Note, who=None, text=f"A new agenda for {owner.name}: {aim}", style="effect")


def _title(owner: Person, aim: str) -> str:
    return clipped(f"{owner.name}: {aim}", LONGEST_LINE)


def _ambition(play: Play, owner: Person) -> str:
    """Something to want, other than what they want now."""
    table = "ambitions" if owner.category == "person" else "power wants"
    with play.recorder.rolling_on(STREAM):
        return draw(play, table, lambda row: row.text != unquoted(owner.want)).text


@clock_filled.at(20)
def _want_more(play: Play, agenda: Clock) -> None:
    """A want that has been fulfilled gives way to another."""
    owner = play.state.find(Person, agenda.owner)
    if owner and not owner.dead and unquoted(agenda.name) == unquoted(_title(owner, owner.want)):
        play.change(owner, want=_ambition(play, owner))


def _find_a_rival(play: Play, owner: Person) -> None:
    others = [each.owner for each in agendas(play) if each.owner != owner.id]
    if others and _one_in(play, 3):
        tie(play, owner, "works against", play.state.get(Person, play.pick(STREAM, others)))


@removing.join
def _drop_their_agendas(play: Play, gone: Person) -> None:
    for agenda in agendas(play):
        if agenda.owner == gone.id:
            play.remove(agenda)


@common_rule(title="Start an agenda", timing="aside", tags=["shared"])
def start_agenda(play: Play, person: Name, *, segments: Segments = 6) -> None:
    """Have someone pursue what they want, on a clock that the living world moves."""
    owner = someone(play, Person, person)
    if owner.dead:
        raise PlayError(f"{owner.name} is dead or gone. Choose someone else.")
    if any(each.owner == owner.id for each in agendas(play)):
        raise PlayError(f"{owner.name} has an agenda already. Put that clock away first.")
    _start(play, owner, segments)
