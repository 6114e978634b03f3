"""What the panels of conflicts, contests, challenges and nets have in common."""

from collections.abc import Callable, Sequence
from typing import Any

from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen

BUTTONS = {"foe_turn": "Roll to defend", "jack_out": "Disconnect"}
FAMILIAR = ("attack", "create_advantage", "exchange", "overcome")
"""Moves that need no summary."""


def panel(title: str, find: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A side panel that is there while its record is, and comes to the front when it is new."""

    def cause(screen: Screen) -> object:
        record = find(screen.play)
        return record and record.id

    return part("side", title=title, order=20, shown=cause, urgent=cause)


def moves(screen: Screen, moment: str, likely: Sequence[str], seldom: Sequence[str] = ()) -> str:
    """A row of moves, and the form of the one picked. Each new `moment` starts on the first."""
    rules, wanted = screen.session.game.rules, screen.ui.get("move")
    picked = next((name for name in (*likely, *seldom) if wanted == f"{moment}/{name}"), likely[0])
    return screen.html(
        "ghosting/widgets/set_pieces/moves.html",
        moment=moment,
        likely=tuple(rules[name] for name in likely),
        seldom=tuple(rules[name] for name in seldom),
        picked=rules[picked],
        explained=picked not in FAMILIAR,
        button=BUTTONS.get(picked, ""),
    )
