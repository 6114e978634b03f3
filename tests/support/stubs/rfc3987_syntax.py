"""Hides an optional dependency of jsonschema, which nbformat and so Jupyter import.

The real one spends a second building a grammar in every kernel, server and subprocess. All that
it does is check the "iri" format, which no notebook's schema uses.
"""

raise ImportError(__doc__)
