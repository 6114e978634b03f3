"""The games that come with the kit. Like any other, each is found by its entry point."""

from utopia_nb.installed import find_game as find_game
