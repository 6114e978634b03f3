"""The rules for conflict."""
