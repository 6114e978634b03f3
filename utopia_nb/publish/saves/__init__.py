"""Whole copies of a save: forks, backups and restoring them."""
