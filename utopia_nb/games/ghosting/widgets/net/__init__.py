"""A hack as a scene: the net's map in the scene, and the hacker's moves in the tray."""
