"""A chapter's story as HTML."""

from functools import cache
from weakref import finalize

from jinja2 import Template
from markupsafe import Markup

from utopia_nb.core.session import Session
from utopia_nb.core.state.records import Note
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.diary.public import private_notes
from utopia_nb.story.templating import environment


@cache
def _note_template(game: str, kind: str) -> Template:
    return environment.select_template(
        [
            f"{game}/templates/notes/{kind}.html",
            f"story/diary/notes/{kind}.html",
            "story/diary/notes/note.html",
        ]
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
    """A chapter as static HTML, which needs no kernel. What is private is left out."""
    story = story_of(session, chapter, private_notes(session.history, chapter))
    template = environment.get_template("story/diary/diary.html")
    return template.render(story=story, game=session.game.name, state=session.history.state)


environment.globals.update(note_html=note_html)
environment.tests["line"] = lambda passage: isinstance(passage, Line)
