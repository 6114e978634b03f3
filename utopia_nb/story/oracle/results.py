"""A homebrew table's result with its dice rolled, and with the tables that it names rolled too."""

import re
from collections.abc import Callable

from utopia_nb.core.content.entries import built_in
from utopia_nb.core.content.tables import Row, Table
from utopia_nb.core.dice.notation import Throw, parse
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.play import Play

MOST_ROLLS = 40
"""For one result. After that the rest stays as text, so tables can name each other in a circle."""

_TO_ROLL = re.compile(
    r"\[\[(?P<linked>[^\[\]]{1,100})\]\]"
    r"|\broll on (?:the )?(?P<named>[^.,;:()\[\]]{1,100}?)(?: table)?(?=[.,;:)]|$)"
    r"|(?<![\w+−-])(?P<dice>(?:[0-9]{1,2}d|(?-i:d))[0-9]{1,3}(?: ?[-+*x×] ?[0-9]{1,4})?)(?!\w)",
    re.IGNORECASE,
)


def rolled_out(play: Play, table: Table, row: Row, draw: Callable[[Table], Row]) -> Row:
    """A row as the player reads it. `draw` gives a row of another table."""
    left = MOST_ROLLS

    def text_of(table: Table, row: Row) -> str:
        # The games' own rows speak of dice that the player rolls later.
        is_built_in = table is built_in(play.content.game).get(Table, table.name)
        return row.text if is_built_in else _TO_ROLL.sub(roll, row.text)

    def roll(found: re.Match[str]) -> str:
        nonlocal left
        other = play.content.get(Table, found["linked"] or found["named"] or "")
        if not left or not (other or found["dice"]):
            return found[0]
        left -= 1
        if other:
            result = text_of(other, draw(other))
            return result if found["linked"] else f"{found[0]}: {result}"
        try:
            dice = parse(found["dice"])
        except PlayError:
            return found[0]
        return str(Throw(dice, lambda sides: play.roll("table results", sides)).totals[0])

    return row.model_copy(update={"text": text_of(table, row)})
