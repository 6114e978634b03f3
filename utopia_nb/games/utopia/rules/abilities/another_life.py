"""Another Life: a clone passes as their original."""

from utopia_nb.core.content.effects import Source
from utopia_nb.games.utopia.rules.abilities.held import holds, use_ability
from utopia_nb.games.utopia.rules.characters.money import gain
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import HANDLERS
from utopia_nb.games.utopia.rules.week.danger import add_danger, danger_changed
from utopia_nb.story.oracle.complications import owe_complication

ANOTHER_LIFE = "Another Life"
NOTICED_AT = 5


def _leave_a_trace(play: UtopiaPlay, _: Source | None = None) -> None:
    add_danger(play, min(2, play.count(ANOTHER_LIFE)), ANOTHER_LIFE, personal=True)


HANDLERS["another life"] = _leave_a_trace


@rule("Abilities", title="Another Life: withdraw", tags=["instant"], offered=holds(ANOTHER_LIFE))
def withdraw(play: UtopiaPlay) -> None:
    """Draw 2d6 resources as your original: 1 danger for the week's first use, then 2 each."""
    use_ability(play, ANOTHER_LIFE)
    gain(play, play.sum("pay", 2), "your original's accounts")
    _leave_a_trace(play)


@danger_changed.join
def _noticed(play: UtopiaPlay, before: int) -> None:
    character = play.character
    if ANOTHER_LIFE in character.abilities and before < NOTICED_AT <= character.danger:
        play.remark(f"{character.name} has been noticed by their original.", "warning")
        owe_complication(play, f"{character.name}'s original, or their guards, close in")
