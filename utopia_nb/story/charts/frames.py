"""A campaign's notes as data frames."""

from functools import cache, partial

import pandas as pd

from utopia_nb.core.session import Session
from utopia_nb.core.state.records import Note, Protagonist
from utopia_nb.core.text.visibility import Visibility
from utopia_nb.story.diary.public import private_notes


def notes_frame(session: Session, kind: str) -> pd.DataFrame:
    """A row for each note of a kind, after its chapter and character."""
    state, model = session.history.state, next(iter(session.game.models(kind)), None)
    if model is None:
        return pd.DataFrame(columns=[session.game.unit, "character"])
    if not issubclass(model, Note):
        raise TypeError(f"{kind} is not a kind of note")
    names: dict[str | None, str] = {each.id: each.name for each in state.all(Protagonist)}
    columns = model.columns()
    unshown, rows = cache(partial(private_notes, session.history)), []
    sentences = [c for c in columns if session.game.visibility(kind).get(c) is Visibility.SENTENCE]
    for note in state.all(model):
        chapter = state.records[note.id].chapter
        blank = sentences if note.id in unshown(chapter or 0) else ()
        values = ("" if column in blank else getattr(note, column) for column in columns)
        rows.append([chapter, names.get(note.who), *values])
    return pd.DataFrame(rows, columns=[session.game.unit, "character", *columns])
