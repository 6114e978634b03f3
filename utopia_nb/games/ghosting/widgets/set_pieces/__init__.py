"""The set pieces panel."""
