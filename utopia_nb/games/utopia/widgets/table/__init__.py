"""The Table tab, and the way on after a character dies."""
