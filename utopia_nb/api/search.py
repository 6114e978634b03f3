"""Search results as a data frame."""

from functools import cache, partial

import pandas as pd

from utopia_nb.core.session import Session
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.search.queries import search


def search_frame(session: Session, text: str) -> pd.DataFrame:
    """A row for each hit. A cell's output is saved, so it never quotes a private entry."""
    session.refresh()
    history = session.history
    unshown = cache(partial(private_notes, history))
    rows = []
    for hit in search(session, text):
        entry = history.prose.entries.get(hit.block)
        if entry and entry.is_page and not is_public(history, entry):
            continue
        if hit.person in history.private_people or hit.block in unshown(hit.chapter or 0):
            continue
        private = entry and not is_public(history, entry)
        rows.append(
            (hit.source, hit.title, hit.chapter, "A private entry." if private else hit.quote(text))
        )
    unit = session.game.unit
    return pd.DataFrame(rows, columns=["source", "title", unit, "text"]).astype({unit: "Int64"})
