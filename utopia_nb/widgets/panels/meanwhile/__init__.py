"""The Meanwhile cards."""
