"""The past comes back: a missed job as a thread, and threads, clocks and deeds as complications."""

from collections.abc import Iterable

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import LONGEST_LINE
from utopia_nb.core.text.quotes import clipped
from utopia_nb.story.oracle.complications import (
    Complication,
    Idea,
    Subject,
    complication_owed,
    draw_ideas,
    idea_taken,
    subjects,
)
from utopia_nb.story.threads import Clock, Thread, last_touched, touch
from utopia_nb.story.world.casting import castable
from utopia_nb.story.world.deeds import Deed, deed_done, deeds_since
from utopia_nb.story.world.dial import STREAM, is_alive

TABLE = "world complications"
RECENT = 8
"""How many chapters back a complication may reach for a deed."""
MOST_NEGLECTED = 3
LAPSES_AFTER = 12
"""The chapters after which a missed job's thread closes by itself."""


@deed_done.join
def _leave_a_thread(play: Play, deed: Deed) -> None:
    if deed.verb == "let down" and deed.about and is_alive(play):
        name = clipped(f"Unfinished business: {deed.about}", LONGEST_LINE)
        thread = {"name": name, "since": play.chapter, "person": deed.to}
        play.create(Thread, id=f"{deed.id}-thread", who=None, **thread)


def let_threads_lapse(play: Play) -> None:
    """Close the threads of jobs that were missed long ago. The player's own never lapse."""
    for thread in play.state.all(Thread):
        if thread.id.endswith("-thread") and play.chapter - thread.since > LAPSES_AFTER:
            play.remove(thread)


@subjects.at(20)
def _loose_ends(play: Play) -> Iterable[Subject]:
    for thread in sorted(play.state.all(Thread), key=last_touched)[:MOST_NEGLECTED]:
        if not thread.person or castable(play, thread.person):
            yield Subject("thread", thread.id, thread.name)
    for clock in play.state.all(Clock):
        if clock.filled < clock.segments and (not clock.owner or castable(play, clock.owner)):
            yield Subject("clock", clock.id, clock.name)
    for deed in deeds_since(play.state, play.chapter - RECENT):
        if deed.who == play.who and deed.wrong and castable(play, deed.to):
            yield Subject("deed", deed.id, f"you {deed.phrase(play.state)}")


@complication_owed.join
def _bring_in_the_past(play: Play, complication: Complication) -> None:
    """The last idea gives way to one about a loose end, if the campaign has any."""
    if is_alive(play) and complication.ideas:
        with play.recorder.rolling_on(STREAM):
            drawn = draw_ideas(play, TABLE, 1)
        if drawn and drawn[0].subject:
            play.change(complication, ideas=(*complication.ideas[:-1], *drawn))


@idea_taken.join
def _touch_it(play: Play, _: Complication, idea: Idea, _paid: bool) -> None:
    about = idea.subject.id if idea.subject else None
    if record := play.state.find(Thread, about) or play.state.find(Clock, about):
        touch(play, record)
