"""The game's panels."""
