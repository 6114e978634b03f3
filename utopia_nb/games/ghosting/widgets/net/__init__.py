"""The net panel."""
