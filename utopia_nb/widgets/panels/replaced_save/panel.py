"""What each version holds, and the buttons that keep one."""

from typing import NamedTuple

from utopia_nb.core.names import plural
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import CAMPAIGN, Calendar
from utopia_nb.core.storage.conflict import Conflict
from utopia_nb.story.templating import render
from utopia_nb.widgets.parts import Intent, intent
from utopia_nb.widgets.screen import Screen


class Version(NamedTuple):
    """One of the two to choose from."""

    name: str
    title: str
    extent: str
    button: str
    result: str


def replaced_save(screen: Screen) -> str:
    """The panel. A closed chapter shows it only once it has been clicked."""
    conflict = screen.session.save.conflict
    if not conflict or (screen.settled and screen.fresh):
        return ""
    if screen.notice.startswith(conflict.cause):
        screen.notice = ""  # The panel says it better.
    versions = [] if conflict.put_away else _versions(screen, conflict)
    return render("widgets/panels/replaced_save/panel.html", conflict=conflict, versions=versions)


def _versions(screen: Screen, conflict: Conflict) -> list[Version]:
    save, unit = screen.session.save, screen.session.game.unit
    result = {
        "missing": f"Writes {save.path.name} again.",
        "older": "It has everything that the older copy has.",
    }.get(conflict.kind, "What is in the file now is kept under another name.")
    extent = _extent(conflict.my_history, unit)
    versions = [Version("mine", "What you played here", extent, "Go on with my play", result)]
    if conflict.their_history and conflict.file_opens_here:
        # A notebook that was run again has the file open, and may have played on in it.
        theirs = conflict.their_history if save.history is conflict.my_history else save.history
        extent, result = _extent(theirs, unit), "Your play stays on the start page, as a copy."
        versions += [Version("file", "What is in the file", extent, "Go on from the file", result)]
    return versions


def _extent(history: History, unit: str) -> str:
    calendar = history.state.find(Calendar, CAMPAIGN) or Calendar(id=CAMPAIGN)
    words = sum(len(entry.text.split()) for entry in history.prose.entries.values())
    counts = plural(len(history.played), "action"), plural(words, "word")
    return " · ".join([f"{unit.title()} {calendar.chapter}", *counts])


@intent
def keep_version(screen: Screen, message: Intent) -> None:
    """Go on with the player's own play, or with the file's."""
    session = screen.session
    conflict = session.save.conflict
    screen.notice = (
        session.save.keep(message["version"]) if conflict else "That is settled already."
    )
    session.refresh()
    if conflict and message["version"] == "file":
        mine, theirs = conflict.my_history.prose.entries, session.history.prose.entries
        # The browser will send its unsaved words again, which must not replace the file's.
        screen.ui.screen.displaced = [
            entry
            for entry in screen.unsaved.keys() & mine.keys()
            if entry not in theirs or theirs[entry].splices != mine[entry].splices
        ]
    screen.unsaved.clear()
