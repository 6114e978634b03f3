"""The questions of the epilogue."""
