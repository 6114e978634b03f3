"""The rules for people."""
