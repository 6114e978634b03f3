"""The city's terminals, which a special rule may have put out of order."""

from utopia_nb.core.rules.hooks import Hook
from utopia_nb.games.utopia.rules.play import UtopiaPlay

TERMINAL = "terminal"
"""The tag of a roll that is made at one, and only if it works."""

out_of_order: Hook[[UtopiaPlay, str], bool] = Hook()
"""As a named terminal is about to be used."""
