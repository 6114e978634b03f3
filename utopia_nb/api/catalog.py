"""Utopia's content as data frames."""

from typing import TYPE_CHECKING

from utopia_nb.core.content.entries import built_in, sections_of
from utopia_nb.installed import find_game

if TYPE_CHECKING:
    import pandas as pd


class _Frame:
    def __set_name__(self, _owner: type, section: str) -> None:
        self._section = section

    def __get__(self, *_: object) -> "pd.DataFrame":
        import pandas as pd

        game = find_game("utopia")
        entries = built_in(game).all(sections_of(game)[self._section])
        return pd.DataFrame([entry.model_dump() for entry in entries])


class Catalog:
    """Each attribute is a data frame with a row for each entry and a `name` column."""

    abilities = _Frame()
    cities = _Frame()
    items = _Frame()
    news = _Frame()
    origins = _Frame()
    pregens = _Frame()
    specializations = _Frame()


catalog = Catalog()
