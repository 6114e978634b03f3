"""The example campaigns, which nothing may change."""

from functools import cache
from pathlib import Path
from typing import NoReturn

from utopia_nb.core.errors import PlayError
from utopia_nb.core.shipped import shipped
from utopia_nb.core.storage.file_store import FileStore
from utopia_nb.core.storage.finding import campaign_id, saves_in

EXAMPLES = "campaigns"
"""Their folder, beside the start page."""


@cache
def _shipped_ids() -> set[str | None]:
    return {campaign_id(save) for save in saves_in(shipped("notebooks") / EXAMPLES)}


def is_example(save: Path) -> bool:
    """Whether this is one of the kit's examples in its place. A copy elsewhere is the player's."""
    in_place = save.parent.name == EXAMPLES and (save.parent.parent / "start.ipynb").is_file()
    return in_place and campaign_id(save) in _shipped_ids()


class ExampleStore(FileStore):
    """A file that is only read."""

    refused = 0
    """How many changes have been tried."""

    def append(self, end: int, content: bytes) -> None:
        self._refuse()

    def replace(self, content: bytes) -> None:
        self._refuse()

    def keep_original(self, content: bytes) -> None:
        self._refuse()

    def _refuse(self) -> NoReturn:
        self.refused += 1
        raise PlayError(
            f"{self.path.name} is an example, and stays as it is. Play on in a copy of your own:"
            ' game = game.fork("../mine.campaign")'
        )
