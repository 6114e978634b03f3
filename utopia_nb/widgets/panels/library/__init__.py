"""The start page. It knows nothing of Jupyter: a host gives it a `Library`."""
