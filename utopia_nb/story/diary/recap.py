"""Previously: where the story left off."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.search.excerpts import ending, excerpt
from utopia_nb.story.threads import Clock, Thread

MOST_EVENTS = 4
NOT_EVENTS = ("roll", "dice", "ledger")


@dataclass
class Recap:
    """The end of the last chapter, and what is still open. Private entries are left out."""

    number: int
    heading: str
    events: list[str]
    """What mattered most comes first."""
    last_words: str
    threads: tuple[Thread, ...]
    clocks: tuple[Clock, ...]

    def __str__(self) -> str:
        lines = [self.heading, *self.events, self.last_words and f"“{self.last_words}”"]
        lines += [f"Open: {thread.name}" for thread in self.threads]
        lines += [f"{clock.name}: {clock.filled}/{clock.segments}" for clock in self.clocks]
        return "\n".join(filter(None, lines))


def _weighed(session: Session, line: Line, *, folded: bool = False) -> Iterator[tuple[str, int]]:
    """The events in a line, each with how much it mattered. Of a fight's rounds, only the grave."""
    style, state = session.game.recap, session.history.state
    for note in line.notes:
        if note.style in ("effect", "override") or note.kind in NOT_EVENTS or not note.in_recap:
            continue
        # The save holds the kit's wording apart from the player's, which so cannot sway this.
        wording, text = str(state.stored(note.id).fields["text"]), note.text.removesuffix(".")
        is_heading = bool(line.folded) and note.id == line.folded[0].under
        if (
            is_heading and not line.rewording
        ):  # A fight told in parts is one event, with its result.
            text = state.stored(note.id).text("text").removesuffix(".")
        if re.search(style.grave, wording):
            yield text, 4 + any(each.name in text for each in state.all(Protagonist))
        elif folded or not (is_heading or note.style in ("event", "warning")):
            continue
        elif is_heading or re.search(style.major, wording):
            yield text, 3
        else:
            yield (
                text,
                2 if note.style == "warning" else 0 if re.search(style.routine, wording) else 1,
            )
    for inner in line.folded:
        yield from _weighed(session, inner, folded=True)


def recap_of(session: Session) -> Recap:
    """The recap that the current chapter opens on."""
    state, chapter = session.history.state, session.calendar.chapter
    story = story_of(session, chapter - 1, private_notes(session.history, chapter - 1))

    def public(entry: object) -> str:
        if isinstance(entry, ProseEntry) and is_public(session.history, entry):
            return plain(state, entry.text).strip()
        return ""

    title = excerpt(public(story.title))
    lines = (passage for passage in story.passages if isinstance(passage, Line))
    weights = {text: weight for line in lines for text, weight in _weighed(session, line)}
    latest = sorted(weights, key=weights.__getitem__)[-MOST_EVENTS:]
    events = sorted(latest, key=lambda text: -weights[text])
    return Recap(
        number=chapter - 1,
        heading=f"{story.heading}{': ' * bool(title)}{title}"
        if chapter > session.calendar.first
        else "",
        events=[excerpt(event) for event in events],
        last_words=ending(next(filter(None, map(public, reversed(story.passages))), "")),
        threads=state.all(Thread),
        clocks=state.all(Clock),
    )
