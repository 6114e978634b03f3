"""The Hack panel, the console of a hack under way, and a Ghost's Jump."""
