"""Gear as characters: stat blocks, weapons, armor, upgrades and devices."""
