"""The Sheet tab: the character, editable in place, and the optional rules."""
