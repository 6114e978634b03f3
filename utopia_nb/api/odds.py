"""Exact odds, with no campaign needed. Each function loads its game's rules when first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from utopia_nb.core.limits import taking_any_integers

if TYPE_CHECKING:
    from utopia_nb.api.explorer import distributions, explorer, heat_map
    from utopia_nb.games.ghosting.rules.rolls.outcomes import fate
    from utopia_nb.games.utopia.odds.challenge import challenge
    from utopia_nb.games.utopia.odds.fight import fight
    from utopia_nb.games.utopia.odds.hack import hack
    from utopia_nb.games.utopia.odds.skill_roll import skill_roll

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
    "challenge": "games.utopia.odds.challenge",
    "distributions": "api.explorer",
    "explorer": "api.explorer",
    "fate": "games.ghosting.rules.rolls.outcomes",
    "fight": "games.utopia.odds.fight",
    "hack": "games.utopia.odds.hack",
    "heat_map": "api.explorer",
    "skill_roll": "games.utopia.odds.skill_roll",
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
