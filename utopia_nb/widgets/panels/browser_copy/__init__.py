"""The browser copy panel."""
