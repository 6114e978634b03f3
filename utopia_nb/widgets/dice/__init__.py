"""Dice, as the tray, "Why?" and the lessons draw them."""
