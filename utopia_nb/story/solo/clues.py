"""Something concrete to have found out."""

from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.story.solo.staples import draw_question, say
from utopia_nb.story.world.dial import is_alive


@common_rule(title="Find a clue", timing="aside", tags=["shared"])
def clue(play: Play) -> None:
    """Turn up a clue. Most point to one of your own people, places or threads."""
    say(play, "A clue", draw_question(play, "clues"))


def offer_clue(play: Play) -> None:
    """With the dial on, follow a successful investigation with a clue."""
    if is_alive(play):
        with play.skippable_on_resume():
            clue(play)
