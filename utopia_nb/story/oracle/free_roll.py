"""Any dice, rolled into the story."""

from typing import Annotated

from utopia_nb.core.dice.notation import Throw, parse
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Note, Words
from utopia_nb.core.text.quotes import unquoted


class DiceNote(Note):
    """A free roll."""

    kind = "dice"
    notation: Words
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    total: int
    totals: tuple[int, ...] = ()
    """One for each roll, if the notation held several. `total` is the first."""
    dropped: tuple[int, ...] = ()
    """The places in `faces` of the dice that do not count."""


@common_rule(title="Free roll", timing="aside", tags=["shared"])
def roll(
    play: Play,
    notation: Annotated[Line, Input("Dice", hint="2d10 + 3d6 - 1")],
    *,
    why: Annotated[Line, Input("What for")] = "",
) -> None:
    """Roll any dice, such as 2d10 + 3d6 - 1, 4d6kh3, 3d6! or d66, and note the result."""
    throw = Throw(parse(unquoted(notation)), lambda sides: play.roll("free", sides))
    play.note(
        DiceNote,
        text=f"{why + ': ' if why else ''}{notation} = {', '.join(map(str, throw.totals))}",
        notation=notation,
        sides=throw.sides,
        faces=throw.faces,
        total=throw.totals[0],
        totals=throw.totals if throw.totals[1:] else (),
        dropped=throw.dropped,
    )
