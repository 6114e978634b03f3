"""The diary panel."""
