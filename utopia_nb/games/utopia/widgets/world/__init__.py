"""The World tab, two of whose pages the builder also shows."""
