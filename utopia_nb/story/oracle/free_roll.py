"""Any dice, rolled into the story."""

from typing import Annotated

from utopia_nb.core.dice.notation import parse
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


@common_rule(title="Free roll", timing="aside", tags=["shared"])
def roll(
    play: Play,
    notation: Annotated[Line, Input("Dice", hint="2d10 + 3d6 - 1")],
    *,
    why: Annotated[Line, Input("What for")] = "",
) -> None:
    """Roll any dice, such as 2d10 + 3d6 - 1, and note the result."""
    dice = parse(unquoted(notation))
    faces = tuple(play.roll("free", dice.sides))
    total = dice.total(faces)
    text = f"{why + ': ' if why else ''}{notation} = {total}"
    play.note(DiceNote, text=text, notation=notation, sides=dice.sides, faces=faces, total=total)
