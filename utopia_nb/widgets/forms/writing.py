"""Writing boxes."""

from typing import NamedTuple

from utopia_nb.core.state.mentions import editable
from utopia_nb.widgets.screen import Screen


class WritingBox(NamedTuple):
    """An entry, as the player edits it."""

    id: str
    revision: int = 0
    private: bool = False
    text: str = ""


def writing_box(screen: Screen, entry_id: str) -> WritingBox:
    """The box of an entry, which need not exist until something is typed."""
    history = screen.session.history
    if not (entry := history.prose.entries.get(entry_id)):
        return WritingBox(entry_id)
    return WritingBox(entry.id, entry.revision, entry.private, editable(history.state, entry.text))
