"""Previously: where the story left off."""

from dataclasses import dataclass

from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.search.excerpts import ending, excerpt
from utopia_nb.story.threads import Clock, Thread

MOST_EVENTS = 4
NOT_EVENTS = ("roll", "dice", "ledger")


@dataclass
class Recap:
    """The end of the last chapter, and what is still open. Private entries are left out."""

    heading: str
    events: list[str]
    last_words: str
    threads: tuple[Thread, ...]
    clocks: tuple[Clock, ...]

    def __str__(self) -> str:
        lines = [self.heading, *self.events, self.last_words and f"“{self.last_words}”"]
        lines += [f"Open: {thread.name}" for thread in self.threads]
        lines += [f"{clock.name}: {clock.filled}/{clock.segments}" for clock in self.clocks]
        return "\n".join(filter(None, lines))


def recap_of(session: Session) -> Recap:
    """The recap that the current chapter opens on."""
    state, chapter = session.history.state, session.calendar.chapter
    story = story_of(session, chapter - 1, private_notes(session.history, chapter - 1))

    def public(entry: ProseEntry | Line | None) -> str:
        if isinstance(entry, ProseEntry) and is_public(session.history, entry):
            return plain(state, entry.text).strip()
        return ""

    title = excerpt(public(story.title))
    events = [
        note.text.removesuffix(".")
        for passage in story.passages
        if isinstance(passage, Line)
        for note in passage.notes
        if note.style in ("event", "warning") and note.kind not in NOT_EVENTS and note.in_recap
    ]
    return Recap(
        heading=f"{story.heading}{': ' * bool(title)}{title}"
        if chapter > session.calendar.first
        else "",
        events=[excerpt(event) for event in events[-MOST_EVENTS:]],
        last_words=ending(next(filter(None, map(public, reversed(story.passages))), "")),
        threads=state.all(Thread),
        clocks=state.all(Clock),
    )
