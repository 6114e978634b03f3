"""Campaigns of any length for the benchmarks, and the panels to click in them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from utopia_nb import Campaign

PROSE = "The rain has been at the grating since Tuesday, and nobody down here is counting. " * 4


def utopia(path: Path, weeks: int) -> Campaign:
    """Play whole weeks (ten rolls, four passages, a new face every other), and begin the next."""
    game = Campaign.start(path, character="Ramya", seed=weeks, ask=False, special_rules=False)
    for number in range(1, weeks + 1):
        week = game.week(number)
        week.begin()
        if number % 2:
            week.meet()
        for task in range(10):
            if task % 3 == 0:
                week.write(f"passage {task}", PROSE)
            week.use_skill(f"task {number}.{task}", skill="science", knowledge="flora")
        while game.history.state.all(game.session.game.model("complication")):
            week.settle(key=game.history.head)
        if number < weeks:
            week.close()
    return Campaign.open(path)


class Scene(NamedTuple):
    """A campaign, the buttons that open a panel, and the clicks to cycle through in it.

    A click is the last match of the first selector that matches anything.
    """

    build: Callable[[Path, int], Campaign]
    open_with: list[str]
    clicks: list[list[str]]


GO = [".un-prompt [data-autofocus]", ".un-side [data-key=go]"]
UNDO = ["[data-key=undo]"]

SCENES = {
    "roll": Scene(utopia, [], [GO]),
    "odds": Scene(utopia, [], [[".un-side [name='knowledge[]']"]]),
    "undo": Scene(utopia, [], [UNDO, ["[data-key=redo]"]]),
    "sheet": Scene(utopia, ["Sheet"], [["[aria-label='Bravado: more']"]]),
    "sphere": Scene(utopia, ["Sphere"], [["[aria-label='Reroll traits']"]]),
    "receipt": Scene(utopia, ["Close week"], [["[name=risky]"]]),
}
