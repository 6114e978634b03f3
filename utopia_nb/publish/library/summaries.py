"""Summaries of saves. A long save is slow to read, so each is read again only once it changes."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter

from utopia_nb.core.errors import PlayError
from utopia_nb.core.session import Session
from utopia_nb.core.storage.finding import campaign_id
from utopia_nb.installed import find_game
from utopia_nb.publish.library.listing import Summary
from utopia_nb.publish.library.notebook_file import stamp
from utopia_nb.publish.library.remembered import Remembered

_SUMMARIES = TypeAdapter(dict[str, Summary])


class Summaries:
    """Those of one library."""

    def __init__(self, folder: Path) -> None:
        self._remembered = Remembered(folder, "summaries", _SUMMARIES)
        self._problems: dict[tuple[Path, str], str] = {}

    def of(
        self, saves: Iterable[Path], budget: float, *, one_more: bool
    ) -> dict[Path, Summary | str]:
        """Each save's summary, or why it does not open.

        It reads at most `budget` bytes, and with `one_more` the first save that does not fit.
        The rest are left out.
        """
        found: dict[Path, Summary | str] = {}
        keys = {save: "{}/{}/{}".format(campaign_id(save), *stamp(save)) for save in saves}
        for save, key in keys.items():
            size = stamp(save)[1]
            if known := self._remembered.values.get(key) or self._problems.get((save, key)):
                found[save] = known
            elif size <= budget or one_more:
                budget, one_more = (budget - size, one_more) if size <= budget else (0, False)
                try:
                    found[save] = Summary.of(Session(save, find_game))
                except PlayError as error:
                    found[save] = self._problems[save, key] = str(error)
        self._remembered.replace(
            {keys[save]: each for save, each in found.items() if isinstance(each, Summary)}
        )
        return found
