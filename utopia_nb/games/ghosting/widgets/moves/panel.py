"""A side panel for something in progress, and its row of moves."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from utopia_nb.core.state.records import Record
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.story.templating import render
from utopia_nb.widgets.forms.form import form_html
from utopia_nb.widgets.parts import R, part
from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

BUTTONS = {"foe_turn": "Roll to defend", "jack_out": "Disconnect"}
FAMILIAR = ("attack", "create_advantage", "exchange", "overcome")
"""Moves that need no summary."""


class MovesState(PanelState, name="moves"):
    """The move that was picked, as `turn/rule`."""

    picked: str = ""


def side_panel(title: str, find: Callable[[GhostingPlay], Record | None]) -> Callable[[R], R]:
    """A side panel that is there while its record is, and comes to the front when it is new."""

    def record_id(screen: Screen[GhostingPlay]) -> str:
        return record.id if (record := find(screen.play)) else ""

    return part("side", title=title, order=20, shown=record_id, urgent=record_id)


def moves_html(
    screen: Screen, turn: str, likely: Sequence[str], seldom: Sequence[str] = ()
) -> Markup:
    """A row of moves, and the form of the one picked. Each new `turn` starts on the first."""
    rules, wanted = screen.session.game.rules, screen.ui.of(MovesState).picked
    picked = next((name for name in (*likely, *seldom) if wanted == f"{turn}/{name}"), likely[0])
    return render(
        "ghosting/widgets/moves/moves.html",
        turn=turn,
        likely=[rules[name] for name in likely],
        seldom=[rules[name] for name in seldom],
        picked=rules[picked],
        explained=picked not in FAMILIAR,
        form=form_html(screen, picked, "", BUTTONS.get(picked, "")),
    )
