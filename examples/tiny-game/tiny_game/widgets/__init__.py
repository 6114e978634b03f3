"""What the game adds to the screen."""
