"""What each game makes of a storylet's words. A game that joins no hook gets prose answers."""

from collections.abc import Iterable
from typing import Any

from utopia_nb.core.rules.hooks import GameHook
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person
from utopia_nb.story.oracle.complications import Cost
from utopia_nb.story.storylets.entries import CostName, GainName, Need
from utopia_nb.story.storylets.grammar import Castee
from utopia_nb.story.threads import Clock, Thread

things: GameHook[[Any, str], Iterable[Castee]] = GameHook()
"""What could play a role such as `job` or `origin` for the acting character, oldest first."""
circumstances: GameHook[[Any], Iterable[Need]] = GameHook()
"""Which of a storylet's `needs` are true of the acting character."""
actions: GameHook[[Any, str], str] = GameHook()
"""What to call the action behind an approach. A game that joins has the rule `try_card`."""
costs: GameHook[[Any, CostName, str], Cost] = GameHook()
"""A cost, given the card's name. What the character lacks, they pay as far as they can."""
shortfalls: GameHook[[Any, CostName], str] = GameHook()
"""Why the character cannot choose to pay a cost, if they cannot."""
gains: GameHook[[Any, GainName, str], Cost] = GameHook()
"""A gain, given the card's name."""
regarding: GameHook[[Any, Person, int], None] = GameHook()
"""Moves someone's opinion of the acting character."""
hiring: GameHook[[Any, Person], None] = GameHook()
"""Has someone offer a job."""


@things.join
def _threads_and_clocks(play: Play, source: str) -> Iterable[Castee]:
    if source == "thread":
        jobs = {each.id for each in things.gather(play, "job")}  # A game may keep them as threads.
        return (Castee(t.id, t.name, source) for t in play.state.all(Thread) if t.id not in jobs)
    clocks = play.state.all(Clock) if source in ("agenda", "clock") else ()
    return (
        Castee(each.id, _aim(play, each), source)
        for each in clocks
        if each.filled < each.segments and bool(each.owner) == (source == "agenda")
    )


def _aim(play: Play, clock: Clock) -> str:
    """An agenda's name begins with its owner's, which a card gives separately."""
    owner = play.state.find(Person, clock.owner)
    return clock.name.removeprefix(f"{owner.name}: ") if owner else clock.name
