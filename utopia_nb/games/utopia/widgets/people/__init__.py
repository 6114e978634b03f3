"""The people panel."""
