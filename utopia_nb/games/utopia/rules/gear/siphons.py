"""The weekly risk of anything left hidden in someone else's system."""

from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import add_danger

FOUND_ON = 2


def discovered(play: UtopiaPlay, name: str) -> bool:
    """Roll a d10: on a 1 or 2 it is found, for 1 danger. The caller removes it."""
    face = play.sum("discovery", 1, 10)
    if face <= FOUND_ON:
        play.remark(f"{name} is found and removed (d10 shows {face}).", "warning")
        add_danger(play, 1, "discovered")
    return face <= FOUND_ON
