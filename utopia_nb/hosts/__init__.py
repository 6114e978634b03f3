"""What the kit runs in."""
