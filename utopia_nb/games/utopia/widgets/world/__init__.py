"""The world panel."""
