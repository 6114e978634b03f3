"""Dice: notation, pools, streams of faces and exact distributions."""
