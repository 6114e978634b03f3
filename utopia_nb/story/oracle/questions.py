"""The kit's own oracle: yes or no, and a row from any table."""

from typing import Annotated, Literal

from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line, Name
from utopia_nb.story.oracle.complications import Prompted, draw_ideas

Likelihood = Literal["long shot", "unlikely", "even", "likely", "near certain"]
CHANCES: dict[str, int] = {
    "long shot": 10,
    "unlikely": 25,
    "even": 50,
    "likely": 75,
    "near certain": 90,
}
"""The highest face of a d100 that means yes."""


def verdict(face: int, chance: int) -> str:
    """The fifth of each answer's faces nearest the other is "but"; the farthest fifth is "and"."""
    yes = face <= chance
    width, from_edge = (chance, face) if yes else (100 - chance, 101 - face)
    shade = ", and…" if from_edge <= width // 5 else ", but…" if from_edge > width * 4 // 5 else ""
    return ("Yes" if yes else "No") + shade


@common_rule(title="Ask the oracle", timing="aside", tags=["shared"])
def oracle(
    play: Play,
    question: Annotated[Line, Input("Question")] = "",
    *,
    likelihood: Likelihood = "even",
) -> None:
    """Ask a yes-or-no question, on a d100. The oracle is the kit's own, not from the book.

    The chance of a yes is 10% for a "long shot", 25% if "unlikely", 50% if "even", 75% if "likely"
    and 90% if "near certain".
    """
    face, chance = play.sum("oracle", 1, 100), CHANCES[likelihood]
    answer = verdict(face, chance)
    text = f"{question or 'The oracle'} ({likelihood}, rolled {face}): {answer}"
    play.note(Prompted, text=text, answer=answer, yes=face <= chance, face=face)


@common_rule(title="Roll on a table", timing="aside", tags=["shared"])
def inspire(play: Play, table: Annotated[Name, Input("Table")]) -> None:
    """Roll on any table, such as "job twists". One without a die repeats only once used up."""
    found = play.content.find(Table, table)
    answer = draw_ideas(play, found.name, 1)[0].question(play.state)
    title = found.name[:1].upper() + found.name[1:]
    play.note(Prompted, text=f"{title}: {answer}", answer=answer, own=found.own)
