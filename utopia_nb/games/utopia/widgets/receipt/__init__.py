"""The receipt panel."""
