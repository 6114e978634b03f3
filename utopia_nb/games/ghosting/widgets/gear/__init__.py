"""The gear panel."""
