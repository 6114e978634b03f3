"""The site: the kit on Pyodide in a worker, with its files kept in the browser's database."""
