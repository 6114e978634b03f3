"""The diary and the cast, in any game."""
