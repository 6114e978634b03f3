"""The learning panel."""
