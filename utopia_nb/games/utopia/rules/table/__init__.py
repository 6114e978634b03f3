"""The rules that a table can change."""
