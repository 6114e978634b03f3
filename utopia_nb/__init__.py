"""A play kit for the Utopia role-playing game, in a Jupyter notebook."""

from utopia_nb.core import collector

with collector.lasting():
    from utopia_nb.api import odds
    from utopia_nb.api.campaign import Campaign
    from utopia_nb.api.catalog import catalog
    from utopia_nb.api.lesson import Lesson
    from utopia_nb.api.library import Library
    from utopia_nb.api.start import start_page
    from utopia_nb.core.dice.notation import roll
    from utopia_nb.core.errors import PlayError

__all__ = ["Campaign", "Lesson", "Library", "PlayError", "catalog", "odds", "roll", "start_page"]
