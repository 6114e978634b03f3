"""When the main writing box moves on to a new passage."""

from utopia_nb.core.ids import new_id
from utopia_nb.widgets.screen import Screen

_PRIVATE = "private-"


def starts_private(entry_id: str) -> bool:
    """Whether a draft carries on from a private one, and so is private from its first word."""
    return entry_id.startswith(_PRIVATE)


def end_draft(screen: Screen) -> None:
    """Leave the draft in the story and start another, unless its words could not be saved."""
    ui = screen.ui.screen
    entry = screen.session.history.prose.entries.get(ui.draft)
    if entry and ui.draft not in screen.unsaved:
        ui.draft = f"{_PRIVATE if entry.private else ''}{new_id()}"


def end_overtaken_draft(screen: Screen) -> None:
    """End the draft once a line stands after it, so that what is typed next follows that line.

    Naming someone new in the draft adds a line too, but in the middle of a sentence.
    """
    history = screen.session.history
    entry = history.prose.entries.get(screen.ui.screen.draft)
    for note in reversed(history.state.notes(entry.chapter)) if entry else ():
        if entry and note.order > entry.order:
            shown = note.fields["id"] not in history.arrangement.left_out
            if shown and "typed_in" not in history.actions[note.made.action].opening:
                end_draft(screen)
                return
