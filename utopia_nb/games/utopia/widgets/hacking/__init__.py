"""The hacking panel."""
