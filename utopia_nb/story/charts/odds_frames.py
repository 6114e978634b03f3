"""The odds explorer's two charts as data frames."""

from typing import TYPE_CHECKING

from utopia_nb.core.dice.exploration import Exploration

if TYPE_CHECKING:
    import pandas as pd


def distributions_frame(found: Exploration) -> "pd.DataFrame":
    """A row for each total, with its chance for the `roll` and for what it is `against`."""
    import pandas as pd

    sides = {"roll": found.roll.total.by_total(), "against": found.against.total.by_total()}
    return pd.DataFrame(sides).fillna(0.0).sort_index().rename_axis("total")


def heat_frame(found: Exploration) -> "pd.DataFrame":
    """The chance of success, with a row for each skill and a column for each difficulty."""
    import pandas as pd

    axes = found.rows, found.columns
    rows, columns = (pd.Index(list(axis.values), name=axis.argument) for axis in axes)
    return pd.DataFrame(found.heat, rows, columns)
