"""The oracle panel."""
