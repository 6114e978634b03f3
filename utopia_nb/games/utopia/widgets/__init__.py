"""Utopia's panels, a folder each, and the macros and wound boxes that they share."""
