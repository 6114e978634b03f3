"""What the controls on the story's blocks do."""

from utopia_nb.core.errors import PlayError
from utopia_nb.core.ids import new_id
from utopia_nb.core.state.mentions import editable
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.story.diary import rewriting
from utopia_nb.story.diary.arranging import Place, arrange, check_ids
from utopia_nb.widgets.intents import move_on
from utopia_nb.widgets.parts import Intent, intent
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState


class ArrangingState(PanelState, name="arranging", shared=True):
    """What is being done to the story's blocks."""

    menu: str = ""
    """The block whose controls are open."""
    origin: dict[str, str] = {}
    """Where that block stood before it was moved."""
    placing: bool = False
    """Whether the player is choosing a place for it."""
    just_taken_out: list[str] = []
    """What was last hidden or deleted. Its way back shows until the campaign next changes."""
    taken_out_at: str = ""
    taken_out: bool = False
    """Whether everything that is hidden, deleted or erased is on show."""


def _place(screen: Screen, message: Intent) -> Place:
    place: Place = {side: str(message[side]) for side in ("before", "after") if side in message}
    check_ids(screen.session, screen.number, [*message.get("blocks", ()), *place.values()])
    return place


def _passage(screen: Screen, entry_id: str) -> ProseEntry:
    check_ids(screen.session, screen.number, [entry_id])
    history = screen.session.history
    if entry_id not in history.prose.entries or history.state.has(entry_id):
        raise PlayError("Only a passage of yours can be split or joined.")
    if entry_id in screen.unsaved:
        raise PlayError(screen.unsaved[entry_id])
    return history.prose.entries[entry_id]


def _edit(screen: Screen, entry_id: str) -> None:
    _open_menu(screen, "")
    move_on(screen, {"editing": entry_id, "story.versions": False})


@intent
def open_block_menu(screen: Screen, message: Intent) -> None:
    """Show a block's controls, or with no block close them."""
    screen.session.refresh()
    _open_menu(screen, message["block"])


def _open_menu(screen: Screen, block: str) -> None:
    screen.ui.change({"arranging.menu": block, "arranging.origin": {}, "arranging.placing": False})


@intent
def move_block(screen: Screen, message: Intent) -> None:
    """Move a block. Its controls stay open, with a way `back` to where it started."""
    with screen.session.transaction():
        arrange(screen.session, "move", screen.number, message["blocks"], _place(screen, message))
    screen.ui.change({"arranging.origin": message.get("back", {}), "arranging.placing": False})


@intent
def take_out_block(screen: Screen, message: Intent) -> None:
    """Hide or delete a block."""
    session, state = screen.session, screen.ui.of(ArrangingState)
    with session.transaction():
        kind = "delete" if message["delete"] else "hide"
        arrange(session, kind, screen.number, message["blocks"], _place(screen, message))
        state.menu, state.just_taken_out = "", message["blocks"]
        state.taken_out_at = session.history.head


@intent
def bring_back_block(screen: Screen, message: Intent) -> None:
    """Show a block again. An erased passage gets the fullest of its earlier versions."""
    session, ids = screen.session, message["blocks"]
    with session.transaction():
        check_ids(session, screen.number, ids)
        if ids[0] in session.history.arrangement.left_out:
            arrange(session, "show", screen.number, ids, {})
        elif not (entry := _passage(screen, ids[0])).text.strip():
            session.write(entry.id, entry.chapter, entry.who, fullest_version(entry))
    _open_menu(screen, message["block"])


def fullest_version(entry: ProseEntry) -> str:
    """The most that an erased passage ever said."""
    return max(entry.milestones(), key=len, default="")


@intent
def insert_passage(screen: Screen, message: Intent) -> None:
    """Open a writing box next to a block."""
    with screen.session.transaction():
        place = _place(screen, message)
        entry = screen.session.write(new_id(), screen.number, screen.play.who, "", **place)
    _edit(screen, entry.id)


@intent
def split_passage(screen: Screen, message: Intent) -> None:
    """Cut the passage that is being edited in two, at the caret."""
    session = screen.session
    with session.transaction():
        passage, state = _passage(screen, message["entry"]), session.history.state
        at = rewriting.stored_offset(passage.text, int(message["at"]), lambda t: editable(state, t))
        second = rewriting.split(session, passage, at)
    _edit(screen, "")
    _open_menu(screen, second.id)


@intent
def join_passages(screen: Screen, message: Intent) -> None:
    """Add a passage to the one above it."""
    with screen.session.transaction():
        first, second = (_passage(screen, each) for each in message["blocks"])
        rewriting.join(screen.session, first, second)
    _open_menu(screen, first.id)


def _line(screen: Screen, message: Intent) -> tuple[str, str]:
    """The id of a line, and the player's words for it as they were typed."""
    line, history = str(message["line"]), screen.session.history
    check_ids(screen.session, screen.number, [line] if history.state.has(line) else [])
    entry = history.prose.entries.get(line)
    return line, editable(history.state, entry.text) if entry else ""


@intent
def reword_line(screen: Screen, message: Intent) -> None:
    """Open a line for editing, with the kit's words to start from."""
    with screen.session.transaction():
        line, words = _line(screen, message)
        if not words:
            rewriting.reword(screen.session, line, rewriting.own_words(screen.session, line))
    _edit(screen, line)


@intent
def finish_rewording(screen: Screen, message: Intent) -> None:
    """Close a line's box. If it is to `restore` them, or nothing changed, the kit's words stand."""
    session = screen.session
    with session.transaction():
        line, words = _line(screen, message)
        if words and (message["restore"] or _is_as_it_was(screen, line, words.strip())):
            rewriting.reword(session, line, "")
    _edit(screen, "")


def _is_as_it_was(screen: Screen, line: str, words: str) -> bool:
    history = screen.session.history
    was = (
        rewriting.own_words(screen.session, line),
        rewriting.is_about_someone_private(history, line),
    )
    return not words or (words, history.prose.entries[line].private) == was
