"""Utopia's character builder."""
