"""Obsidian vaults: writing a campaign as one, and bringing one into a campaign."""
