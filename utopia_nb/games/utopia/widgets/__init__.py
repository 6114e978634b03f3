"""Utopia's panels, a folder each, and the macros and small views that several of them share."""
