"""Utopia's panels, a folder each, and the macros that they share."""
