"""A chapter's passages and lines, in order."""
