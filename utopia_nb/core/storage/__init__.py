"""Where a save is kept, and the shape of its lines."""
