"""Beginning a scene, and closing it."""
