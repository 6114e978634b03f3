"""The abilities panel."""
