"""The week panel."""
