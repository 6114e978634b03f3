"""People and powers pursue their wants on clocks that advance by themselves."""

from utopia_nb.core.rules.play import Play
from utopia_nb.story.threads import Clock


def agendas(play: Play) -> list[Clock]:
    """The clocks that are someone's agenda, oldest first."""
    return [clock for clock in play.state.all(Clock) if clock.owner]
