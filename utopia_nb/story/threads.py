"""Open threads and progress clocks. Both are the kit's own."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Count, Name, Named, Note

MOST_SEGMENTS = 12
Segments = Annotated[int, Field(ge=2, le=MOST_SEGMENTS)]


class Thread(Named):
    """A loose end, and the chapter that it dates from."""

    kind = "thread"
    since: Count


class Clock(Named):
    """Something that comes about when all of its segments are filled."""

    kind = "clock"
    segments: Segments
    filled: Annotated[int, Field(ge=0, le=MOST_SEGMENTS)] = 0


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
def start_clock(play: Play, clock: Name, *, segments: Segments = 6) -> None:
    """Start a progress clock of 2 to 12 segments."""
    play.create(Clock, who=None, name=clock, segments=segments)
    _jot(play, f"Clock started: {clock}, 0/{segments}")


@common_rule(timing="aside", tags=["shared"])
def tick(play: Play, clock: Name, *, by: int = 1) -> None:
    """Fill segments of a clock, or empty them with a negative number."""
    before = play.named(Clock, clock)
    filled = max(0, min(before.segments, before.filled + by))
    if filled == before.filled:
        raise PlayError(f"That leaves “{before.name}” at {filled}/{before.segments}, where it is.")
    play.change(before, filled=filled)
    if filled == before.segments:
        play.remark(f"Clock filled: {before.name}. What happens now?")
    else:
        _jot(play, f"{before.name}: {filled}/{before.segments}")


@common_rule(timing="aside", tags=["shared"])
def drop_clock(play: Play, clock: Name) -> None:
    """Put a clock away, filled or not."""
    dropped = play.named(Clock, clock)
    play.remove(dropped)
    _jot(play, f"Clock put away: {dropped.name}, {dropped.filled}/{dropped.segments}")
