"""What the character builders of all games share."""
