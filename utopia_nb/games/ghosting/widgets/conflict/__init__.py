"""A conflict: its zones above the story, and its moves beside it."""
