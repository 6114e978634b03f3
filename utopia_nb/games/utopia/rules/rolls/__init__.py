"""The rules for rolls."""
