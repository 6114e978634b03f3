"""Night Ferry: row across a dark river, and earn a coin for each safe crossing."""
