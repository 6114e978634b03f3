"""Panels, each with its Python, templates and styles in one folder."""
