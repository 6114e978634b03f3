"""The Close week panel."""
