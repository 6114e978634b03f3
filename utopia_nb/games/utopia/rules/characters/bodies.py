"""Whether a Ghost has a body just now."""

from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.effects import Condition


def body_id(play: UtopiaPlay) -> str:
    """The id of the condition that stands for a Ghost's body."""
    return f"body-{play.who}"


def worn_body(play: UtopiaPlay) -> Condition | None:
    """The body that a Ghost is in."""
    return play.state.find(Condition, body_id(play))


def bodiless(play: UtopiaPlay) -> bool:
    """Whether the character is a Ghost who is only in the net."""
    return "Jump" in play.character.abilities and not worn_body(play)


def require_body(play: UtopiaPlay, what: str) -> None:
    """Refuse a Ghost something that takes hands."""
    play.require(
        not bodiless(play), f"{play.character.name} has no body for {what}. Jump into one first."
    )
