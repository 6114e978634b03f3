"""A campaign's notes as rows, and as data frames."""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

from utopia_nb.core.session import Session
from utopia_nb.core.state.records import Note, Protagonist
from utopia_nb.core.text.visibility import Visibility
from utopia_nb.story.diary.public import private_notes

if TYPE_CHECKING:
    import pandas as pd


def notes_frame(session: Session, kind: str) -> "pd.DataFrame":
    """`notes_table` as a data frame."""
    import pandas as pd  # The site has none, and exports the table without it.

    columns, rows = notes_table(session, kind)
    return pd.DataFrame(rows, columns=columns)


def notes_table(session: Session, kind: str) -> tuple[list[str], list[list[Any]]]:
    """Headings, and a row for each note of a kind, after its chapter and character."""
    state, model = session.history.state, next(iter(session.game.models(kind)), None)
    if model is None:
        return [session.game.unit, "character"], []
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
    return [session.game.unit, "character", *columns], rows
