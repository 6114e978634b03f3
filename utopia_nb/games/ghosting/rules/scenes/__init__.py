"""The rules for scenes."""
