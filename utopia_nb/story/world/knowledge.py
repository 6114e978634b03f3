"""Deeds as a player reads them: under today's names, and with nobody private in them."""

from dataclasses import dataclass
from typing import NamedTuple

from utopia_nb.core.state.cast import last_name
from utopia_nb.core.state.history import History
from utopia_nb.story.cast.card import Dateline
from utopia_nb.story.world.deeds import Deed, Verb, known_to


class Step(NamedTuple):
    """Someone whom word has reached, and the chapter in which it did."""

    id: str
    name: str
    chapter: int


@dataclass(frozen=True)
class Account:
    """A deed: who did what to whom, and who has heard."""

    id: str
    chapter: int
    by: str
    verb: Verb
    to: str
    about: str
    serious: bool
    heard_by: tuple[str, ...]
    text: str
    """Such as "Dillion robbed The Herons (the payroll)"."""


def account_of(history: History, deed: Deed) -> Account:
    """A deed in words."""
    by, to = _name(history, deed.who or ""), _name(history, deed.to)
    about = f" ({deed.about})" if deed.about else ""
    heard_by = tuple(_name(history, each) for each in deed.heard)
    text = f"{by} {deed.did} {to}{about}"
    return Account(
        deed.id, deed.chapter, by, deed.verb, to, deed.about, deed.serious, heard_by, text
    )


def route_to(history: History, deed: Deed, knower: str) -> list[Step]:
    """How word reached someone, starting from the one that it was done to."""
    when = {each: told.chapter for each, told in deed.heard.items()}
    return [Step(n, _name(history, n), when.get(n, deed.chapter)) for n in deed.route(knower)]


def knowledge_of(history: History, person_id: str, most: int | None = None) -> list[Dateline]:
    """What someone knows, each with the chapter in which they learned it, newest deed first."""
    lines = []
    for deed in known_to(history.state, person_id)[:most]:
        *tellers, last = route_to(history, deed, person_id)
        source = f", from {tellers[-1].name}" if tellers else ""
        lines.append(Dateline(last.chapter, account_of(history, deed).text + source))
    return lines


def _name(history: History, member_id: str) -> str:
    is_public = member_id not in history.private_people
    return (is_public and last_name(history.state, member_id)) or "someone"
