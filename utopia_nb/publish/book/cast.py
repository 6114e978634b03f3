"""What the book tells of the heroes and the cast: who they are, and what became of them."""

from collections.abc import Iterator
from typing import NamedTuple

from utopia_nb.core.names import signed
from utopia_nb.core.rules.play import Play
from utopia_nb.core.session import Session
from utopia_nb.core.state.cast import Link, Person, handles, member
from utopia_nb.core.state.history import History
from utopia_nb.core.state.records import Protagonist
from utopia_nb.story.cast.card import mentions_of, notes_on
from utopia_nb.story.solo.ending import fates
from utopia_nb.story.threads import Thread

_FEELINGS = ("an enemy of", "hostile to", "wary of", "", "friendly to", "fond of", "an ally of")


class Portrait(NamedTuple):
    """What a reader is told of a member of the cast."""

    person: Person
    name: str
    """With a number, if someone else has the same."""
    about: str
    fate: str
    standings: list[str]
    ties: list[str]
    notes: str
    ending: str
    """What the epilogue says became of them, as stored prose."""
    chapters: list[int]


def portraits(session: Session, plays: list[tuple[str, Play]], *, numbers: bool) -> list[Portrait]:
    """The people and then the groups and places, each in alphabetical order."""
    history, endings = session.history, _endings(session)
    state, names = history.state, handles(history.state).of
    ties: dict[str, list[str]] = {}
    for link in state.all(Link):
        if target := member(state, link.target):
            ties.setdefault(link.source, []).append(f"{link.label} → {names[target.id]}".strip())
    cast = []
    for person in sorted(
        state.all(Person), key=lambda p: (p.category != "person", p.name.casefold())
    ):
        category = person.category if person.category != "person" else ""
        about = [category, person.role, person.pronouns, ", ".join(person.traits)]
        standings = [
            (name, play.reputation(person))
            for name, play in plays
            if play.who in person.reputations
        ]
        mentions = (e for e in mentions_of(history, person.id) if not (e.about or e.is_page))
        cast.append(
            Portrait(
                person,
                names[person.id],
                " · ".join(filter(None, about)),
                _fate(person, standings),
                [f"{signed(level)} with {name}" for name, level in standings if numbers],
                ties.get(person.id, []),
                notes_about(history, person.id),
                endings.get(person.id, ""),
                sorted({entry.chapter for entry in mentions}),
            )
        )
    return cast


def _endings(session: Session) -> dict[str, str]:
    """The epilogue's answers, by the id of the thread or of the member of the cast."""
    answers = fates(session) if session.calendar.ended else {}
    return {about: "\n\n".join(each.text for each in told) for about, told in answers.items()}


def unsettled(session: Session) -> list[Thread]:
    """The open threads that the epilogue does not answer."""
    endings = _endings(session)
    return [each for each in session.history.state.all(Thread) if not endings.get(each.id)]


def notes_about(history: History, member_id: str) -> str:
    """The player's notes on someone, as stored prose."""
    return "\n\n".join(entry.text for entry in notes_on(history, member_id) if entry.text)


def _fate(person: Person, standings: list[tuple[str, int]]) -> str:
    if person.dead:
        return "Dead, or gone for good." if person.category == "person" else "Gone for good."
    felt = [f"{_FEELINGS[max(0, min(6, n + 3))]} {name}" for name, n in standings if n]
    if sentence := " and ".join(felt):
        return f"{sentence[0].upper()}{sentence[1:]}."
    return "Neither friend nor enemy." if person.category == "person" else ""


def heroes_fates(session: Session) -> Iterator[str]:
    """Sentences on where the story leaves the characters."""
    state, living = session.history.state, []
    for hero in state.all(Protagonist):
        if state.stored(hero.id).fields.get("dead"):
            yield f"{hero.name} is dead."
        elif hero.retired is not None:
            yield f"{hero.name} has left the story."
        else:
            living.append(hero.name)
    if names := " and ".join(filter(None, [", ".join(living[:-1]), *living[-1:]])):
        yield names + (" lived to see the end." if session.calendar.ended else "'s story goes on.")
