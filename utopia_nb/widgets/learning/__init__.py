"""Lessons: their scripts, their sandboxes and their questions."""
