"""The lists in the pane, which show their first few rows until more are asked for."""

from typing import NamedTuple

from pydantic import PositiveInt

from utopia_nb.core.state.history import History
from utopia_nb.core.state.links import rewritten, target_of
from utopia_nb.core.state.mentions import words_of
from utopia_nb.core.state.prose import ProseEntry
from utopia_nb.story.diary.pages import backlinks
from utopia_nb.story.search.excerpts import excerpt_at
from utopia_nb.story.search.search_index import entry_place, entry_title
from utopia_nb.widgets.panels.pane.state import PaneState
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState, Values

_HERE = "\0"


class ListState(PanelState, name="list", shared=True):
    """The list in the pane."""

    most: dict[str, PositiveInt] = {}
    """How many rows to show at a place."""


class Row(NamedTuple):
    """Something in a list, and the place that it opens."""

    place: str
    title: str
    words: str = ""
    private: bool = False


class Backlinks(NamedTuple):
    """The first few entries that lead to something."""

    rows: list[Row]
    total: int
    more: Values | None


def how_many(screen: Screen, total: int, at_first: int) -> tuple[int, Values | None]:
    """How many rows to show, and what "Show more" changes if some are left."""
    at = screen.ui.of(PaneState).at
    most = screen.ui.of(ListState).most.get(at, at_first)
    return most, {"list.most": {at: most * 4}} if total > most else None


def backlinks_to(screen: Screen, target_id: str) -> Backlinks:
    """Where something is mentioned or linked, with the words around it."""
    history = screen.session.history
    entries = backlinks(history, target_id)
    most, more = how_many(screen, len(entries), 8)
    rows = [
        Row(entry_place(e), entry_title(history, e), _around(history, e, target_id), e.private)
        for e in entries[:most]
    ]
    return Backlinks(rows, len(entries), more)


def _around(history: History, entry: ProseEntry, target_id: str) -> str:
    state = history.state
    target = target_of(state, target_id)
    marked = rewritten(
        state,
        entry.text,
        lambda each: _HERE * (each.target == target) + words_of(state, each, private=True),
    )
    return excerpt_at(marked.replace(_HERE, ""), max(0, marked.find(_HERE)))
