"""The Biohack move."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Key
from utopia_nb.games.utopia.rules.characters.character import SEVERITIES
from utopia_nb.games.utopia.rules.characters.wounds import severity_of
from utopia_nb.games.utopia.rules.conflict.defenses import complicate
from utopia_nb.games.utopia.rules.conflict.drones import worn
from utopia_nb.games.utopia.rules.conflict.effects import (
    Biohack,
)
from utopia_nb.games.utopia.rules.conflict.fights import Round, named_foe
from utopia_nb.games.utopia.rules.conflict.harm import (
    shift_difficulty,
)
from utopia_nb.games.utopia.rules.conflict.moves import move_check, turn_in
from utopia_nb.games.utopia.rules.conflict.records import Foe, standing
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How

BIOHACKED = "biohacked"


def hackable(play: UtopiaPlay) -> list[Foe]:
    """The standing foes that Biohack has not affected."""
    return [foe for foe in standing(play) if all(mark.name != BIOHACKED for mark in foe.marks)]


def biohack_check(play: UtopiaPlay, foe: Foe) -> Check:
    """The roll for Biohack."""
    return move_check(play, "Biohack", "hacking", foe)


@rule(tags=[UNDER])
def biohack(
    play: UtopiaPlay,
    round: Round = None,
    *,
    foe: Annotated[Key, Input("Foe", lambda play: [each.name for each in hackable(play)])] = "",
    how: How,
) -> None:
    """Hack a foe's implants, once each: their difficulty drops by 1, 3, 5 or 7, by the margin."""
    with turn_in(play, round) as turn:
        implants, fresh = worn(play, Biohack), hackable(play)
        if not implants:
            raise PlayError(f"{play.character.name} has no Data Stream: Biohack. Acquire it first.")
        target = fresh[0] if fresh and not foe else named_foe(play, foe)
        play.require(target in fresh, f"{target.name}: Biohack works only once on each foe.")
        turn.roll(biohack_check(play, target), how)
        if severity := severity_of(turn.margins[target.id]):
            amount = implants[0].effect.amounts[SEVERITIES.index(severity)]
            shift_difficulty(play, target, -amount, BIOHACKED)
        turn.take_the_worst()
        complicate(play)
