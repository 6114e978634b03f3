"""Ghosting the Edge: cyberpunk on the Fate Core rules, played scene by scene."""
