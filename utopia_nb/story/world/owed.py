"""Costs that were left unpaid. Closing the chapter collects them, so a click always pays them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.records import Named, Record
from utopia_nb.story.oracle.complications import (
    Complication,
    Idea,
    complication_owed,
    cost_of,
    idea_taken,
    settle_at_a_cost,
)
from utopia_nb.story.world.dial import dial, is_alive


class Owed(Named):
    """A cost that a character owes. Its name says why, and its idea's tag what it is."""

    kind = "owed"
    idea: Idea


class Pressing(Record):
    """Whether a complication arose while the dial was on harsh."""

    kind = Complication.kind
    pressing: bool = False


class Charge(NamedTuple):
    """A line of the bill. Its id is that of the record behind it."""

    id: str
    label: str
    pay: Callable[[], object]


@complication_owed.at(10)
def _press(play: Play, complication: Complication) -> None:
    if is_alive(play) and dial(play) == "harsh":
        play.change(play.state.get(Pressing, complication.id), pressing=True)


@idea_taken.join
def _owe_if_unpaid(play: Play, complication: Complication, idea: Idea, paid: bool) -> None:
    if dial(play) == "harsh" and idea.tag and not paid:
        play.create(Owed, who=complication.who, name=complication.name, idea=idea)


def bill(play: Play) -> Iterator[Charge]:
    """What the acting character owes. On harsh, an unsettled complication costs its first idea."""
    for owed in play.mine(Owed):
        if cost := cost_of(play, owed.idea):
            yield Charge(owed.id, f"Unpaid: {owed.name} ({cost.label})", cost.pay)
    for open_one in play.mine(Complication) if dial(play) == "harsh" else ():
        costs = ((n, cost_of(play, idea)) for n, idea in enumerate(open_one.ideas, 1))
        number, cost = next((each for each in costs if each[1]), (0, None))
        if cost and play.state.get(Pressing, open_one.id).pressing:
            pay = partial(settle_at_a_cost, play, open_one.id, idea=number)
            yield Charge(open_one.id, f"Unsettled: {open_one.name} ({cost.label})", pay)


def collect(play: Play, is_ticked: Callable[[str], bool]) -> None:
    """Pay the lines of the bill that are ticked, and let the character off the rest."""
    for charge in bill(play):  # Each is priced once those before it have been paid.
        if is_ticked(charge.id):
            charge.pay()
        elif pressing := play.state.find(Pressing, charge.id):
            play.change(pressing, pressing=False)
    for owed in play.mine(Owed):
        play.remove(owed)
