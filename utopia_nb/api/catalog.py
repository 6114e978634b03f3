"""Utopia's content as data frames."""

from typing import TYPE_CHECKING

from utopia_nb.core.content import Entry, built_in
from utopia_nb.games import find_game
from utopia_nb.games.utopia.entries import Ability, City, NewsEvent, Origin, Pregen, Specialization
from utopia_nb.games.utopia.gear.items import ItemEntry

if TYPE_CHECKING:
    import pandas as pd


class _Frame:
    def __init__(self, model: type[Entry]) -> None:
        self._model = model

    def __get__(self, *_: object) -> "pd.DataFrame":
        import pandas as pd

        entries = built_in(find_game("utopia").name).all(self._model)
        return pd.DataFrame([entry.model_dump() for entry in entries])


class Catalog:
    """Each attribute is a data frame with a row for each entry and a `name` column."""

    abilities = _Frame(Ability)
    cities = _Frame(City)
    items = _Frame(ItemEntry)
    news = _Frame(NewsEvent)
    origins = _Frame(Origin)
    pregens = _Frame(Pregen)
    specializations = _Frame(Specialization)


catalog = Catalog()
