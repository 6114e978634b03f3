"""A skill roll: its dice and odds before it is made, and its result."""
