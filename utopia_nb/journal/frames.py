"""A campaign's notes as data frames."""

import pandas as pd

from utopia_nb.core.records import Note, Protagonist
from utopia_nb.core.session import Session


def notes_frame(session: Session, kind: str) -> pd.DataFrame:
    """A row for each note of a kind, after its chapter and character."""
    state, model = session.history.state, session.game.model(kind)
    if not issubclass(model, Note):
        raise TypeError(f"{kind} is not a kind of note")
    names: dict[str | None, str] = {each.id: each.name for each in state.all(Protagonist)}
    columns = model.columns()
    rows = [
        [state.records[note.id].chapter, names.get(note.who), *(getattr(note, c) for c in columns)]
        for note in state.all(model)
    ]
    return pd.DataFrame(rows, columns=[session.game.unit, "character", *columns])
