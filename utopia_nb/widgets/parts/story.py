"""The story column: what has happened, and the writing box."""

from utopia_nb.core.common.complications import Complication
from utopia_nb.core.ids import new_id
from utopia_nb.core.prose import Entry, named_entry
from utopia_nb.journal.story import story_of
from utopia_nb.widgets.screen import Intent, Reply, Screen, environment, intent, part


def box(screen: Screen, entry_id: str) -> Entry:
    """The entry behind a writing box; it is blank until something is typed."""
    entries = screen.session.history.prose.entries
    return entries.get(entry_id) or Entry(entry_id, screen.number, None, 0)


def draft(screen: Screen) -> Entry:
    """The passage in the main writing box."""
    return box(screen, screen.ui.setdefault("draft", new_id()))


@intent
def mark_private(screen: Screen, message: Intent) -> Reply:
    """Mark an entry as private, or unmark it."""
    with screen.session.transaction():
        entry = box(screen, message["entry"])
        private = bool(message["private"])
        screen.session.write(entry.id, screen.number, screen.play.who, entry.text, private=private)
    return None


@part("below", order=10)
def owed(screen: Screen) -> str:
    """The complications that the story still owes."""
    complications = screen.session.history.state.all(Complication)
    return screen.html("owed.html", complications=complications) if complications else ""


environment.globals.update(
    story_of=story_of, box=box, draft=draft, named_entry=named_entry, new_id=new_id
)
