"""A GM's controls. Those for the news are in the newsfeed."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.names import plural
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.character import Character
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import LEVELS, Called, Difficulty


def _party(play: UtopiaPlay) -> list[Option]:
    return options_for(play.party) if play.party[1:] else []


@rule(title="Call the difficulty", timing="any", tags=["shared"])
def call_difficulty(
    play: UtopiaPlay,
    difficulty: Annotated[
        Difficulty,
        Input("Next roll's difficulty", lambda _: LEVELS, free=True, hint="18, or a level"),
    ] = None,
) -> None:
    """Set the difficulty of the next chosen action's roll, whoever makes it. Blank withdraws it."""
    before = play.settings(Called)
    play.change(before, called_difficulty=difficulty)
    call = f"calls the next roll's difficulty: {difficulty}" if difficulty else "withdraws the call"
    correct(play, f"The GM {call}.", "called difficulty", before.called_difficulty, difficulty)


@rule(title="Award skill points", timing="any", tags=["shared"])
def award_points(
    play: UtopiaPlay,
    reason: Annotated[Line, Input("For", hint="bringing down the syndicate")] = "",
    *,
    points: Annotated[int, Field(ge=1, le=99), Input("Points")] = 1,
    to: Annotated[Names, Input("To (none picked means everyone)", _party)] = (),
) -> None:
    """Give skill points for a large task outside the characters' goals; by default, to all."""
    chosen = {each.id: each for each in (play.named(Character, name) for name in to)}
    for character in list(chosen.values()) or play.party:
        play.change(character, skill_points=character.skill_points + points)
        why = f" for {reason}" if reason else ""
        play.remark(f"{character.name} earns {plural(points, 'skill point')}{why}.")
