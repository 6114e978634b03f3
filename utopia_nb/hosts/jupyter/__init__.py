"""The kit in Jupyter: its widgets and its launcher."""
