"""Stress tracks, as several panels and the printed sheet draw them."""
