"""An IPython extension: the notebook's folder supplies modules only once the player runs code.

The kit's cells run by themselves, and the folder may be a stranger's. `utopia play` starts every
kernel without the folder on `sys.path`; elsewhere, `labextension/consent.js` takes it off.
"""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from IPython.core.interactiveshell import ExecutionInfo, InteractiveShell

# It takes in every shape that `labextension/cells.js` wakes.
_KIT_CELL = re.compile(
    r"from utopia_nb import \w+\n\n(start_page\(|Lesson\(|game = Campaign\.).*|game\.\w+\(\d+\)"
)


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """Watch for the player's own code."""
    shell.events.register("pre_run_cell", _admit_folder)


def _admit_folder(cell: "ExecutionInfo") -> None:
    """Put the folder where IPython does: after the standard library, before what is installed."""
    if "" not in sys.path and not _KIT_CELL.fullmatch((cell.raw_cell or "").rstrip()):
        installed = (n for n, each in enumerate(sys.path) if Path(each).name.endswith("-packages"))
        sys.path.insert(next(installed, 0), "")
