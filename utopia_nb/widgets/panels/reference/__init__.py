"""The reference panel."""
