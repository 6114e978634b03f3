"""How the week would close, found by closing it and winding that back."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cache import cached
from utopia_nb.core.state.history import History
from utopia_nb.core.state.prompts import Prompt
from utopia_nb.core.what_if import WhatIf, hinting
from utopia_nb.games.utopia.game import GAME
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.week.sphere_phase import Ledger
from utopia_nb.story.world.owed import bill

NEXT_WEEK = " Next week starts at "


class Closing(NamedTuple):
    """Where a character would stand after the sphere phase."""

    ledger: Ledger
    goals: set[str]
    """The ids of those that they would still hold."""
    reputations: dict[str, int]
    """With everyone whom closing has dealt with, by id."""


def _failing(stream: str, sides: int) -> int:
    """The worst dice that bring no complication, as a d10's 1 does, and in the wastes its 2."""
    return sides if stream == "difficulty" else 3 if sides == 10 else 1


def _extreme(stream: str, sides: int, *, lucky: bool) -> int:
    return sides if lucky != (stream == "difficulty") else 1


def closings(what_if: WhatIf, option: str = "") -> list[Closing]:
    """The close of the week after an action: on the worst dice and, if any are rolled, the best.

    It is empty if the week could not be closed, or the action never offers `option`.
    """
    found = []
    with suppress(PlayError):
        for lucky in (False, True):
            with what_if.played(option, _failing, partial(_extreme, lucky=lucky)) as (play, dice):
                if what_if.action.rule != "close":
                    # What the action's own complication may cost cannot be known yet.
                    unknown = (c.id for c in bill(play) if c.id.startswith(what_if.action.id))
                    GAME.rules["close"].run(play, {"ticks": dict.fromkeys(unknown, False)})
                found.append(_closing(play))
            if not dice.by_chance:
                break
        return found
    return []


def _closing(play: Play) -> Closing:
    facts = play.recorder.step["facts"]
    ledger = next(fact["id"] for fact in reversed(facts) if fact.get("kind") == Ledger.kind)
    people = filter(None, (play.state.find(Npc, fact["id"]) for fact in facts))
    return Closing(
        play.state.get(Ledger, ledger),
        {goal.id for goal in play.mine(Goal)},
        {person.id: person.reputations.get(play.who or "", 0) for person in people},
    )


def next_danger(found: list[Closing]) -> str:
    """Next week's base danger: a number, or a range if dice have a say in it."""
    return " to ".join(map(str, sorted({each.ledger.danger for each in found})))


def push_forecast(what_if: WhatIf) -> tuple[str, str] | None:
    """Next week's danger if the action's failure is pushed, and if it is accepted."""
    session, action = what_if
    known = _push_forecasts(session.history, session)
    key = bool(action.asked), action.rule, action.who, repr(action.opening["args"])
    if key not in known:
        known[key] = _played_both_ways(what_if)
    return known[key]


@cached(lambda history, session: (history.moved, session.content))
def _push_forecasts(_: History, _session: Session) -> dict[object, tuple[str, str] | None]:
    """Those since the last action. Each takes most of a frame, and writing repaints the tray."""
    return {}


def _played_both_ways(what_if: WhatIf) -> tuple[str, str] | None:
    pushed = next_danger(closings(what_if, "push"))
    unpushed = pushed and next_danger(closings(what_if, "bail"))
    return (pushed, unpushed) if unpushed else None


@hinting.join
def _where_a_push_leads(session: Session, prompt: Prompt) -> dict[str, str]:
    push, waiting = (
        next((o for o in prompt.offers if o.name == "push"), None),
        session.history.waiting,
    )
    if not (push and waiting):
        return {}
    hint = push.hint.partition(NEXT_WEEK)[0]  # A released save stores a forecast of its own.
    if forecast := push_forecast(WhatIf(session, waiting)):
        hint += NEXT_WEEK + "{}, not {}.".format(*forecast)
    return {"push": hint}
