"""A roll in the tray: its dice and odds beforehand, and its result."""
