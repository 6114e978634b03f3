"""Dice that have been rolled, as HTML."""

from collections.abc import Sequence
from contextlib import suppress

from jinja2 import TemplateNotFound
from markupsafe import Markup

from utopia_nb.core.state.records import Note
from utopia_nb.story.templating import render

MOST_SHOWN = 40


def faces_html(
    sides: Sequence[int], faces: Sequence[int], label: str, dropped: Sequence[int] = ()
) -> Markup:
    """Some dice over a label. Those in the `dropped` places are struck out."""
    shown = zip(sides, faces[:MOST_SHOWN], strict=False)
    return render("widgets/dice/faces.html", shown=shown, label=label, dropped=dropped)


def roll_html(game: str, note: Note, *, can_reroll: bool = False) -> Markup:
    """A roll, as its game draws it. Other notes, and games that draw none, give nothing."""
    with suppress(TemplateNotFound):
        if note.kind == "roll":
            return render(f"{game}/widgets/rolls/roll.html", roll=note, can_reroll=can_reroll)
    return Markup()
