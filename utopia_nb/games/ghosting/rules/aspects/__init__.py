"""The rules for aspects."""
