"""A chapter as a story: prose and the kit's notes, in the order they happened."""

from dataclasses import dataclass, field
from functools import cache
from weakref import finalize

from jinja2 import Template
from markupsafe import Markup

from utopia_nb.core.prose import Entry, named_entry
from utopia_nb.core.records import Note
from utopia_nb.core.session import Session
from utopia_nb.journal.templating import environment


@dataclass
class Beat:
    """The notes of one action, and the beats folded under them, as a fight's rounds are."""

    action: str
    order: int
    notes: list[Note] = field(default_factory=list)
    folded: list["Beat"] = field(default_factory=list)

    def __hash__(self) -> int:
        return self.order

    def holds(self, action: str) -> bool:
        """Whether an action is this beat's, or folded under it."""
        return action == self.action or any(inner.holds(action) for inner in self.folded)


@dataclass
class Story:
    """Everything that a chapter reads as."""

    heading: str
    title: Entry | None
    plan: Entry | None
    passages: list[Entry | Beat]


def story_of(session: Session, chapter: int) -> Story:
    """Put a chapter's story together."""
    history = session.history
    beats: list[Beat] = []
    holder: dict[str | None, Beat] = {}
    for stored in history.state.notes(chapter):
        note = stored.view(session.game.model(stored.kind))
        if isinstance(note, Note):
            among = holder[note.under].folded if note.under in holder else beats
            action = note.id.rpartition(".")[0]
            if not among or among[-1].action != action:
                among.append(Beat(action, stored.order))
            among[-1].notes.append(note)
            holder[note.id] = among[-1]
    title, plan = (history.prose.entries.get(named_entry(chapter, n)) for n in ("title", "plan"))
    entries = [e for e in history.prose.chapters[chapter] if e is not title and e is not plan]
    passages: list[Entry | Beat] = [*entries, *beats]
    passages.sort(key=lambda passage: passage.order)
    return Story(f"{session.game.unit.title()} {chapter}", title, plan, passages)


@cache
def _note_template(game: str, kind: str) -> Template:
    return environment.select_template(
        [f"notes/{game}/{kind}.html", f"notes/{kind}.html", "notes/note.html"]
    )


_RENDERED: dict[int, Markup] = {}
"""By the note's identity. A note is frozen, but not every note can be hashed."""


def note_html(game: str, note: Note) -> Markup:
    """A note in its kind's template, or as its text."""
    if id(note) not in _RENDERED:
        _RENDERED[id(note)] = Markup(_note_template(game, note.kind).render(note=note))
        finalize(note, _RENDERED.pop, id(note))
    return _RENDERED[id(note)]


def diary_html(session: Session, chapter: int) -> str:
    """A chapter as static HTML, which needs no kernel. Private entries are left out."""
    story = story_of(session, chapter)
    template = environment.get_template("diary.html")
    return template.render(story=story, game=session.game.name, state=session.history.state)


environment.globals.update(note_html=note_html)
environment.tests["beat"] = lambda passage: isinstance(passage, Beat)
