"""Search results as a data frame."""

import pandas as pd

from utopia_nb.core.session import Session
from utopia_nb.journal.search import search


def search_frame(session: Session, text: str) -> pd.DataFrame:
    """A row for each hit. A cell's output is saved, so it never quotes a private entry."""
    session.refresh()
    rows = [
        (hit.source, hit.title, hit.chapter, "A private entry." if hit.private else hit.quote(text))
        for hit in search(session, text)
    ]
    unit = session.game.unit
    return pd.DataFrame(rows, columns=["source", "title", unit, "text"]).astype({unit: "Int64"})
