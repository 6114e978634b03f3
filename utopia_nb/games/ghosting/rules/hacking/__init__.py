"""Hacking as an action, as a montage and as a scene."""
