"""Search results as a data frame."""

from functools import cache, partial

import pandas as pd

from utopia_nb.core.session import Session
from utopia_nb.core.state.mentions import plain
from utopia_nb.publish.library.markdown_cells import cells_page
from utopia_nb.story.diary.public import is_public, private_notes
from utopia_nb.story.search.queries import search


def search_frame(session: Session, text: str) -> pd.DataFrame:
    """A row for each hit. A cell's output is saved, so it never quotes what is private."""
    session.refresh()
    history = session.history
    unshown = cache(partial(private_notes, history))
    rows = []
    for hit in search(session, text, cells_page(session)):
        entry = history.prose.entries.get(hit.block)
        private = hit.private or bool(entry and not is_public(history, entry))
        unnamed = private and hit.source == "page"
        if unnamed or not history.private_people.isdisjoint(hit.people):
            continue
        if hit.block not in unshown(hit.chapter or 0):
            public = hit._replace(text=plain(history.state, entry.text)) if entry else hit
            words = "A private entry." if private else public.quote(text)
            rows.append((hit.source, hit.title, hit.chapter, words))
    unit = session.game.unit
    return pd.DataFrame(rows, columns=["source", "title", unit, "text"]).astype({unit: "Int64"})
