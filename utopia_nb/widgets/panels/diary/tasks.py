"""Prose on the live screen, where a click ticks a task's box."""

from markupsafe import Markup

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.core.state.state import State
from utopia_nb.story.markup import TASK, prose_html
from utopia_nb.widgets.attributes import does
from utopia_nb.widgets.parts import Intent, intent
from utopia_nb.widgets.screen import Screen


def live_html(state: State, entry: ProseEntry) -> Markup:
    """A passage, a page or the notes on someone, with links and boxes that work."""
    tick = {"do": "tick_task", "entry": entry.id, "length": len(entry.text)}
    return prose_html(
        state, entry.text, links=True, ticking=lambda at: f"data-repeats {does(tick | {'at': at})}"
    )


@intent
def tick_task(screen: Screen, message: Intent) -> None:
    """Tick a box or clear it. Its text's `length` tells an edit from another box being ticked."""
    session, at = screen.session, message["at"]
    with session.transaction():
        entry = session.history.prose.entries.get(message["entry"])
        if not (entry and len(entry.text) == message["length"] and TASK.match(entry.text, at)):
            raise PlayError("That list has just been edited. Tick the box again.")
        mark = "x" if entry.text[at + 1] == " " else " "
        text = entry.text[: at + 1] + mark + entry.text[at + 2 :]
        session.write(entry.id, entry.chapter, entry.who, text)
