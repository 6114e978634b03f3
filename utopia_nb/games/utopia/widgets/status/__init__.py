"""The character's part of the status strip."""
