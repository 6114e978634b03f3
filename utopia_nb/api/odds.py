"""Exact odds, with no campaign needed. Each function loads its game's rules when first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from utopia_nb.core.limits import taking_any_integers

if TYPE_CHECKING:
    from utopia_nb.api.explorer import distributions, explorer, heat_map
    from utopia_nb.games.ghosting.odds import fate
    from utopia_nb.games.utopia.challenge_odds import challenge
    from utopia_nb.games.utopia.conflict.odds import fight
    from utopia_nb.games.utopia.hacking.odds import hack
    from utopia_nb.games.utopia.odds import skill_roll

__all__ = [
    "challenge",
    "distributions",
    "explorer",
    "fate",
    "fight",
    "hack",
    "heat_map",
    "skill_roll",
]

_HOMES = {
    "challenge": "games.utopia.challenge_odds",
    "distributions": "api.explorer",
    "explorer": "api.explorer",
    "fate": "games.ghosting.odds",
    "fight": "games.utopia.conflict.odds",
    "hack": "games.utopia.hacking.odds",
    "heat_map": "api.explorer",
    "skill_roll": "games.utopia.odds",
}

if not TYPE_CHECKING:  # Type checkers would take any misspelt name for one that this finds.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"odds has no {name!r}. It has {', '.join(__all__)}.")
        function = getattr(import_module(f"utopia_nb.{_HOMES[name]}"), name)
        globals()[name] = taking_any_integers(function)
        return globals()[name]


def __dir__() -> list[str]:
    return __all__
