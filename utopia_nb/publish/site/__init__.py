"""Building the static site: Pyodide, the libraries and the kit, as files for any web server."""
