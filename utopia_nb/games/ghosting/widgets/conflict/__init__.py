"""A conflict: its zones in the scene, and its moves in the tray."""
