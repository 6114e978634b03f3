"""How a rule notes a value that the player set by hand."""

from typing import Any

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.corrections import Correction


def correct(play: Play, text: str, subject: str, was: object, now: object, **fields: Any) -> None:
    """Add a line that the story can add up with the next ones about the same `subject`."""
    fields.setdefault("style", "override")
    play.note(Correction, text=text, subject=subject, was=f"{was}", now=f"{now}", **fields)
