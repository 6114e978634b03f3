"""Writing exports without losing the files that were there."""
