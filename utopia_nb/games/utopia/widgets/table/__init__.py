"""The table panel."""
