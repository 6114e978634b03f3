"""A side panel for something in progress, and its row of moves."""

from collections.abc import Callable, Sequence

from utopia_nb.extend import PanelState, Record, Screen, form_html, part, render
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.widgets.forms.prompt import prompt_html
from utopia_nb.widgets.panels.tray.panel import last_roll_html
from utopia_nb.widgets.parts import R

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


def panel_html(screen: Screen, turn: Callable[[], str], standing: str = "") -> str:
    """The last roll, how things stand, and then the waiting choice or else the next turn."""
    return last_roll_html(screen) + standing + (prompt_html(screen) or turn())


def moves_html(
    screen: Screen,
    turn: str,
    likely: Sequence[str],
    seldom: Sequence[str] = (),
    *,
    start_on_first: bool = True,
) -> str:
    """A row of moves, and the form of the one picked. Each new `turn` forgets the pick."""
    rules, wanted = screen.session.game.rules, screen.ui.of(MovesState).picked
    first = likely[0] if start_on_first else ""
    picked = next((name for name in (*likely, *seldom) if wanted == f"{turn}/{name}"), first)
    return render(
        "ghosting/widgets/moves/moves.html",
        turn=turn,
        likely=[rules[name] for name in likely],
        seldom=[rules[name] for name in seldom],
        picked=rules.get(picked),
        explained=picked and picked not in FAMILIAR,
        form=picked and form_html(screen, picked, "", BUTTONS.get(picked, "")),
    )
