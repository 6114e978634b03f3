"""Cells run in a real IPython shell, in this process."""

import sys

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


class Shell:
    """A kernel's shell. A cell calls `see(value)` to report what it sees."""

    def __init__(self, **variables):
        main, self._seen = sys.modules["__main__"], []
        config = Config({"HistoryManager": {"enabled": False}})
        namespace = {"see": lambda *values: self._seen.extend(values), **variables}
        self._shell = InteractiveShell(config=config, user_ns=namespace)
        self._shell.showtraceback = lambda *_, **__: None
        sys.modules["__main__"] = main

    def run(self, source, cell_id=None):
        """What the cell saw. Only JupyterLab and Notebook give a cell's id."""
        self._seen = []
        self._shell.run_cell(source, cell_id=cell_id).raise_error()
        return self._seen

    def run_all(self, cells, *, ids=False):
        return [self.run(cell, f"cell-{n}" if ids else None) for n, cell in enumerate(cells)]
