"""The rules for characters."""
