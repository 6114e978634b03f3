"""Open threads and progress clocks. Both are the kit's own."""

from typing import Annotated, Any

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Count, Key, Name, Named, Note, Words

MOST_SEGMENTS = 12
Segments = Annotated[int, Field(ge=2, le=MOST_SEGMENTS)]


class Thread(Named):
    """A loose end, and the chapter that it dates from."""

    kind = "thread"
    since: Count
    touched: Count = 0
    """The chapter in which it last came up, if it has since it was opened."""
    person: Key = ""
    """The id of the member of the cast whom it concerns, if any."""


class Clock(Named):
    """Something that comes about when all of its segments are filled."""

    kind = "clock"
    segments: Segments
    filled: Annotated[int, Field(ge=0, le=MOST_SEGMENTS)] = 0
    running: bool = False
    """It fills one segment as each chapter begins."""
    owner: Key = ""
    """The id of the member of the cast whose agenda it is, if it is one."""
    touched: Count = 0
    """The chapter in which it last moved or came up."""
    likes_trouble: bool = False
    """As an agenda, it gains from news that grows, rather than from news that fades."""
    lately: Words = ""
    """What helped or hindered it as this chapter began."""


clock_filled: GameHook[[Any, Clock], None] = GameHook()
"""After a clock's last segment is filled, by the player or by the world."""


def touch(play: Play, record: Thread | Clock) -> None:
    """Note that a thread or a clock has come up in this chapter."""
    play.change(record, touched=play.chapter)


def last_touched(record: Thread | Clock) -> int:
    """The chapter in which a thread or a clock last came up."""
    return max(record.touched, record.since) if isinstance(record, Thread) else record.touched


def advance(play: Play, clock: Clock, by: int) -> Clock:
    """Move a clock as far as it will go. Only its filling is noted in the story."""
    filled = max(0, min(clock.segments, clock.filled + by))
    if filled == clock.filled:
        return clock
    after = play.change(clock, filled=filled, touched=play.chapter)
    if clock.filled < filled == clock.segments:
        if not clock.owner:
            play.note(Note, who=None, text=f"Clock filled: {clock.name}. What happens now?")
        clock_filled(play, after)
    return after


def run_clocks(play: Play) -> None:
    """Fill a segment of each clock that runs by itself."""
    for clock in play.state.all(Clock):
        if clock.running and clock.filled < clock.segments and play.state.has(clock.id):
            advance(play, play.state.get(Clock, clock.id), 1)


def _jot(play: Play, text: str) -> None:
    """A small note that, like a clock or a thread, is nobody's in particular."""
    play.note(Note, who=None, text=text, style="effect")


@common_rule(timing="aside", tags=["shared"])
def open_thread(play: Play, thread: Name) -> None:
    """Note a loose end. It shows in every recap until it is closed."""
    play.create(Thread, who=None, name=thread, since=play.chapter)
    _jot(play, f"Thread opened: {thread}")


@common_rule(timing="aside", tags=["shared"])
def close_thread(play: Play, thread: Name) -> None:
    """Tie up a loose end."""
    closed = play.named(Thread, thread)
    play.remove(closed)
    play.remark(f"Thread closed: {closed.name}")


@common_rule(timing="aside", tags=["shared"])
def start_clock(play: Play, clock: Name, *, segments: Segments = 6, running: bool = False) -> None:
    """Start a progress clock of 2 to 12 segments. A `running` one fills one each week or scene."""
    play.create(
        Clock, who=None, name=clock, segments=segments, running=running, touched=play.chapter
    )
    _jot(play, f"Clock started: {clock}, 0/{segments}")


@common_rule(timing="aside", tags=["shared"])
def run_clock(play: Play, clock: Name, *, running: bool = True) -> None:
    """Have a clock fill one segment as each week or scene begins, or stop it doing so."""
    play.change(play.named(Clock, clock), running=running)


@common_rule(timing="aside", tags=["shared"])
def tick(play: Play, clock: Name, *, by: int = 1) -> None:
    """Fill segments of a clock, or empty them with a negative number."""
    before = play.named(Clock, clock)
    filled = max(0, min(before.segments, before.filled + by))
    if filled == before.filled:
        raise PlayError(f"That leaves “{before.name}” at {filled}/{before.segments}, where it is.")
    advance(play, before, by)
    if filled < before.segments:
        text = f"{before.name}: {filled}/{before.segments}"
        correct(play, text, before.id, before.filled, filled, who=None, style="effect")


@common_rule(timing="aside", tags=["shared"])
def drop_clock(play: Play, clock: Name) -> None:
    """Put a clock away, filled or not."""
    dropped = play.named(Clock, clock)
    play.remove(dropped)
    _jot(play, f"Clock put away: {dropped.name}, {dropped.filled}/{dropped.segments}")
