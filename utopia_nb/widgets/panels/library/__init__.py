"""The start page. It knows neither Jupyter nor files: a host gives it a `Library`."""
