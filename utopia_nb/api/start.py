"""The start page."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from utopia_nb.hosts.jupyter.start import StartWidget


def start_page() -> "StartWidget":
    """A widget that lists the campaigns in this folder and begins new ones."""
    from utopia_nb.hosts.jupyter.start import StartWidget

    return StartWidget(Path.cwd())
