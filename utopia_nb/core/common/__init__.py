"""Rules that every game has."""
