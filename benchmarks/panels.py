"""Every panel, and the clicks that the benchmarks make in it."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from campaigns import copy_of, current

from utopia_nb import Campaign


class Panel(NamedTuple):
    """The buttons that open a panel, and the clicks to cycle through in it.

    A click is a selector, and goes to its last match. A text field is typed in instead.
    """

    open_with: list[str]
    clicks: list[str]
    prepare: Callable[[Any], object] = lambda chapter: None

    def campaign(self, save: Path, target: Path) -> Campaign:
        """A copy of a save, ready for these clicks."""
        game = copy_of(save, target)
        self.prepare(current(game))
        return game


def _hack(week: Any) -> None:
    week.acquire("Hacking Relay")
    week.complex_hack("Saito payroll", security="business", force=True)


def _labelled(*labels: str) -> list[str]:
    return [f"[aria-label='{label}']" for label in labels]


def _showing(*texts: str) -> list[str]:
    return [f"button[data-do*='{text}']" for text in texts]


GO, UNDO, REDO = ".un-side [data-key=go]", "[data-key=undo]", "[data-key=redo]"
BUILDER = Panel([], [f"[data-key=pregens] > button:{end}-of-type" for end in ("first", "last")])

_BOTH = {
    "roll": Panel([], [GO, UNDO]),
    "redo": Panel([], [UNDO, REDO]),
    "prose": Panel([], ["[aria-label=Write]"]),
    "oracle": Panel(["Oracle"], ["[data-submit*=oracle] button:not([type])", UNDO]),
    "sphere": Panel(["Sphere"], _labelled("Reroll job or bond")),
    "newcomer": Panel(["Sphere"], [*_showing('"category": "person"'), UNDO]),
    "search": Panel(["Search"], ["[name=words]"]),
    "share": Panel(["Share"], _showing('story_only": true', 'story_only": false')),
    "rules": Panel(["Rules"], ["[name=words]"]),
    "charts": Panel(["Charts"], [UNDO, REDO]),
    "builder": BUILDER,
}

PANELS = {
    "utopia": {
        **_BOTH,
        "odds": Panel(["Odds"], _labelled("Your d6s: more", "Your d6s: less")),
        "stakes": Panel([], [".un-side [name='knowledge[]']"]),
        "conflict": Panel([], [GO, UNDO], lambda week: week.fight("Guards", count=3, force=True)),
        "hack": Panel([], [GO, UNDO], _hack),
        "sheet": Panel(["Sheet"], _labelled("Resources: more", "Resources: less")),
        "shop": Panel(["Shop"], ["[data-key=Rifle]", "[data-key=Taser]"]),
        "world": Panel(["World"], ["[aria-label^='Roll: Who has']"]),
        "table": Panel(["Table"], ["[data-submit*=award_points] button:not([type])", UNDO]),
        "receipt": Panel(["Close week"], ["[name=risky]"]),
        "close": Panel([], [*_showing('"side": "receipt"'), GO, UNDO]),
    },
    "ghosting": {
        **_BOTH,
        "odds": Panel(["Odds"], _labelled("Opposition: more", "Opposition: less")),
        "stakes": Panel([], _labelled("Opposition: more", "Opposition: less")),
        "gear": Panel(["Gear"], _showing('"gear.page": "Weapons"', '"gear.page": "Armor"')),
        "conflict": Panel([], [GO, UNDO], lambda scene: scene.conflict(mob="Drones", count=3)),
        "contest": Panel([], [GO, UNDO], lambda scene: scene.contest("The chase")),
        "sheet": Panel(["Sheet"], _labelled("Fate points: more", "Fate points: less")),
        "closing": Panel(["Close scene"], ["[name=ending]:not(:checked)"]),
        "close": Panel([], [*_showing('"side": "closing"'), GO, UNDO]),
    },
}


def chosen(given: Namespace, game: str) -> dict[str, Panel]:
    """A game's panels, or those of them that the command line names."""
    return {name: each for name, each in PANELS[game].items() if name in (given.panels or [name])}
