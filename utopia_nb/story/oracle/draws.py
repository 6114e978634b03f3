"""Drawing from a table as from a deck: no row comes twice until the rest have had their turn."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.tables import Row, Table
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import CAMPAIGN, Key, Record
from utopia_nb.story.oracle.results import rolled_out


class Drawn(Record):
    """For each table, a hexadecimal number with a bit set for each row that has been used."""

    kind = CAMPAIGN
    drawn: dict[Key, Annotated[Key, Field(pattern="^[0-9a-f]+$")]] = Field(default_factory=dict)


def open_rows(play: Play, name: str, fits: Callable[[Row], object]) -> dict[int, Row]:
    """The rows that fit and touch no topic that is left out, by their place in the table."""
    rows = enumerate(play.content.find(Table, name).rows)
    return {n: row for n, row in rows if fits(row) and (not row.topics or play.allows(row.topics))}


def draw(play: Play, name: str, fits: Callable[[Row], object] = bool) -> Row:
    """A row that the campaign has not had lately, and that fits if any does.

    A table with a die is simply rolled, which keeps its odds.
    """
    table = play.content.find(Table, name)
    row = _next_row(play, table, fits)
    return rolled_out(play, table, row, lambda other: _next_row(play, other, bool))


def _next_row(play: Play, table: Table, fits: Callable[[Row], object]) -> Row:
    name = table.name
    rows = open_rows(play, name, fits) or open_rows(play, name, bool)
    if table.die or not rows:
        return play.consult(name)
    deck = play.settings(Drawn)
    used = int(deck.drawn.get(table.name, "0"), 16)
    if all(used >> n & 1 for n in rows):
        used -= sum(1 << n for n in rows)
    place = play.pick(table.name, [n for n in rows if not used >> n & 1])
    play.change(deck, drawn={**deck.drawn, table.name: f"{used | 1 << place:x}"})
    return rows[place]
