"""The player's text: mentions, quotes of it, and who may see it."""
