"""Reading the tables that tests copy from the rulebooks."""

from utopia_nb.core.content.entries import built_in
from utopia_nb.installed import find_game


def content(game):
    return built_in(find_game(game))


def rows(table):
    """The cells of each line, which bars divide, by the line's first cell."""
    lines = ([cell.strip() for cell in line.split("|")] for line in table.strip().splitlines())
    return {name: cells for name, *cells in lines}


def ratings(cell):
    """A cell such as "Shoot 2, Move (Net) 0" as a dictionary."""
    pairs = (each.rpartition(" ") for each in cell.split(", ") if each)
    return {name: int(number) for name, _, number in pairs}


def stated(entry, fields):
    """Those of these fields that are not at their default."""
    values = {field: getattr(entry, field) for field in fields}
    return {k: v for k, v in values.items() if v != type(entry).model_fields[k].default}
