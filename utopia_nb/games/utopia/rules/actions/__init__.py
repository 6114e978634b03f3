"""The general actions, which any character can take."""
