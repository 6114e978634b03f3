"""The rules for the week."""
