"""The charts panel."""
