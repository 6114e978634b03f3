"""The odds explorer, as a widget and as data frames."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from utopia_nb.core.dice.exploration import Exploration
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import unknown
from utopia_nb.installed import find_game
from utopia_nb.story.charts.odds_frames import distributions_frame, heat_frame

if TYPE_CHECKING:
    import pandas as pd

    from utopia_nb.hosts.jupyter.explorer import ExplorerWidget


def explorer(game: str = "utopia", **numbers: int | None) -> "ExplorerWidget":
    """A widget that overlays a roll's two totals, beside a heat map of rolls like it.

    It starts from `numbers`: for "utopia" `d10`, `d6`, `against_d6`, `against`, `modifier` and
    `ties`, as in `skill_roll`; for "ghosting" `skill`, `opposition` and `active`, as in `fate`.
    """
    from utopia_nb.hosts.jupyter.explorer import ExplorerWidget

    explore = _explore(game, numbers)
    explore(**numbers)  # Bad numbers are refused here, not shown in the widget.
    return ExplorerWidget(find_game(game).title, explore, numbers)


def distributions(game: str = "utopia", **numbers: int | None) -> "pd.DataFrame":
    """The chance of each total, for the `roll` and `against` it. Arguments are `explorer`'s."""
    return distributions_frame(_explore(game, numbers)(**numbers))


def heat_map(game: str = "utopia", **numbers: int | None) -> "pd.DataFrame":
    """The chance of success by skill and danger, or opposition. Arguments are `explorer`'s."""
    return heat_frame(_explore(game, numbers)(**numbers))


def _explore(game: str, numbers: dict[str, int | None]) -> Callable[..., Exploration]:
    found = find_game(game)
    if not found.explorer:
        raise PlayError(f"{found.title} has no odds explorer.")
    explore: Callable[..., Exploration] = resolve_name(found.explorer)
    known = inspect.signature(explore).parameters
    if strays := numbers.keys() - known.keys():
        raise unknown(min(strays), known, "argument")
    return explore
