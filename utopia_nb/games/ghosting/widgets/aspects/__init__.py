"""Around the story: the scene's aspects, and a suggested compel."""
