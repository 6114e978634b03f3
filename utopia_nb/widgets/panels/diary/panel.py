"""The story column: what has happened, and the writing box."""

from utopia_nb.core.ids import new_id
from utopia_nb.core.state.prose import ProseEntry, named_entry
from utopia_nb.story.diary.chapter import story_of
from utopia_nb.story.diary.recap import recap_of
from utopia_nb.story.oracle.complications import Complication, cost_of
from utopia_nb.widgets.parts import Intent, Reply, intent, part
from utopia_nb.widgets.screen import Screen, environment


def box(screen: Screen, entry_id: str) -> ProseEntry:
    """The entry behind a writing box; it is blank until something is typed."""
    entries = screen.session.history.prose.entries
    return entries.get(entry_id) or ProseEntry(entry_id, screen.number, None, 0)


def draft(screen: Screen) -> ProseEntry:
    """The passage in the main writing box."""
    return box(screen, screen.ui.screen.draft)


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
    """The newest complication that the story owes, with its ideas and their costs."""
    play = screen.play
    if not (complications := play.state.all(Complication)):
        return ""
    newest = complications[-1]
    payable = newest.who == play.who and not screen.session.history.waiting
    ideas = [(each.question(play.state), payable and cost_of(play, each)) for each in newest.ideas]
    return screen.html(
        "widgets/panels/diary/owed.html",
        complication=newest,
        ideas=ideas,
        more=len(complications) - 1,
    )


environment.globals.update(
    story_of=story_of,
    recap_of=recap_of,
    box=box,
    draft=draft,
    named_entry=named_entry,
    new_id=new_id,
)
