"""A hack as a scene: the net's map above the story, and the hacker's moves beside it."""
