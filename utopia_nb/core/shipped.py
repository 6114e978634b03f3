"""Where the content and notebooks that come with the kit are."""

from pathlib import Path
from typing import Literal


def shipped(folder: Literal["data", "notebooks"]) -> Path:
    """The folder inside an installed package, or at the top of a checkout."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
