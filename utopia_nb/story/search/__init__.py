"""Search over the diary, the cast and the content."""
