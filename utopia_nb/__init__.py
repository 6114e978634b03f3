"""A play kit for the Utopia role-playing game, in a Jupyter notebook."""

from typing import TYPE_CHECKING

from utopia_nb.api import odds
from utopia_nb.api.campaign import Campaign
from utopia_nb.api.catalog import catalog
from utopia_nb.api.lesson import Lesson
from utopia_nb.api.library import Library
from utopia_nb.api.start import start_page
from utopia_nb.core.dice.notation import roll
from utopia_nb.core.errors import PlayError

if TYPE_CHECKING:
    from utopia_nb.api.games import Scene, Week
else:

    def __getattr__(name: str) -> type:
        """`Week` and `Scene` are made from a game's rules, which load only when they are needed."""
        from utopia_nb.api.chapter import chapter_class

        if game := {"Week": "utopia", "Scene": "ghosting"}.get(name):
            return chapter_class(game)
        raise AttributeError(f"utopia_nb has no {name!r}.")


__all__ = [
    "Campaign",
    "Lesson",
    "Library",
    "PlayError",
    "Scene",
    "Week",
    "catalog",
    "odds",
    "roll",
    "start_page",
]
