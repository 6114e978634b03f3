"""A chapter's story as HTML."""

from functools import cache, partial
from itertools import groupby

from jinja2 import Template
from markupsafe import Markup

from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.core.state.pictures import Picture
from utopia_nb.core.state.records import Note
from utopia_nb.story.diary.chapter import Line, story_of
from utopia_nb.story.diary.public import private_notes
from utopia_nb.story.markup import prose_html
from utopia_nb.story.pictures.showing import figure_html
from utopia_nb.story.templating import environment, render


@cache
def _note_template(game: str, kind: str) -> Template:
    return environment.select_template(
        [
            f"{game}/templates/notes/{kind}.html",
            f"story/diary/notes/{kind}.html",
            "story/diary/notes/note.html",
        ]
    )


def note_html(game: str, note: Note) -> Markup:
    """A note in its kind's template, or as its text."""
    return Markup(_note_template(game, note.kind).render(note=note))


def diary_html(session: Session, chapter: int) -> str:
    """A chapter as static HTML, which needs no kernel. What is private is left out."""
    story = story_of(session, chapter, private_notes(session.history, chapter))
    state = session.history.state
    title, plan = (
        plain(state, entry.text) if entry and not entry.private else ""
        for entry in (story.title, story.plan)
    )
    html = render(
        "story/diary/diary.html",
        game=session.game.name,
        heading=f"{story.heading}: {title}" if title else story.heading,
        plan=plan,
        runs=groupby(story.passages, _is_line),
        figure=partial(figure_html, session, where="static"),
        prose=partial(prose_html, state),
    )
    return str(html)


def _is_line(block: object) -> bool:
    return isinstance(block, Line)


environment.globals.update(note_html=note_html)
environment.tests.update(line=_is_line, picture=lambda block: isinstance(block, Picture))
