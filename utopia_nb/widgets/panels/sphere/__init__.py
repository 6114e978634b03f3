"""The sphere panel."""
