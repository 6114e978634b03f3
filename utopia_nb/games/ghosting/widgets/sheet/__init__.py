"""The sheet panel."""
