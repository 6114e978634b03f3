"""What the pane shows, and how a panel offers it something to show."""

from collections.abc import Callable
from typing import Any, TypeVar

from utopia_nb.widgets.screen import Screen
from utopia_nb.widgets.ui_state import PanelState

LONGEST_TRAIL = 30


class PaneState(PanelState, name="pane", shared=True):
    """The pane. A place is a kind, and perhaps which one: "search", "chapter:3", "person:ID"."""

    at: str = ""
    """The place that is open, or nothing while the pane is closed."""
    trail: list[str] = []
    """The places that Back goes through, ending in the open one."""
    writing: str = ""
    """The place whose notes are open for editing."""

    def follow(self) -> None:
        """Add the open place to the trail, whichever button opened it."""
        if self.trail[-1:] != [self.at]:
            self.trail = [*self.trail[-LONGEST_TRAIL:], self.at] if self.at else []


Place = Callable[[Screen[Any], str], str]
F = TypeVar("F", bound=Place)

PLACES: dict[str, Place] = {}


def place(kind: str) -> Callable[[F], F]:
    """A decorator for what draws a kind of place. It is given what follows the kind's colon."""

    def register(draw: F) -> F:
        PLACES[kind] = draw
        return draw

    return register
