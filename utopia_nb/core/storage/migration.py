"""Reading a save of format 1 as format 2."""

from typing import Any

Step = dict[str, Any]


class Migration:
    """Turns one save's lines, in order, into format 2. Each keeps its id and its place."""

    def __init__(self, header: Step) -> None:
        self.header = {**header, "format": 2}

    def step(self, old: Step) -> Step:
        """The next step. It depends only on those before it, so copies of a save agree."""
        return old
