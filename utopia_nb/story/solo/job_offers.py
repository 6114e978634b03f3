"""Two or three jobs to choose from, each with a client and a name that gives its target."""

import re
from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from utopia_nb.core.content.entries import ContentEntry
from utopia_nb.core.rules.play import Play
from utopia_nb.core.state.cast import Person, member
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import LONGEST_LINE, Count, Key, Record
from utopia_nb.core.text.quotes import clipped
from utopia_nb.story.cast.people import roll_name
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.world.casting import cast_ids, castable
from utopia_nb.story.world.outcomes import hiring

STREAM = "job offers"
RECENT_CAST = 20
HIRES_FOR = 3
"""The chapters for which someone who is hiring will wait."""
DECLINE = Option(name="decline", label="Turn them all down", hint="Nobody holds it against you.")


class JobKind(ContentEntry):
    """How a kind of job is named for its target. Its `text` has a `{target}`."""

    section = "job_kinds"
    noun = "kind of job"

    target: Literal["", "person", "thing", "site"] = ""


class Client(NamedTuple):
    """Who is hiring. A stranger has no id, and joins the cast only if their offer is accepted."""

    id: str
    name: str


class Offer(NamedTuple):
    """A job that can be declined. `fee` is what it pays, in words."""

    name: str
    target: str
    client: Client
    fee: str


class Vacancy(Record):
    """Someone whose agenda has left them with work to offer."""

    kind = "vacancy"
    employer: Key
    since: Count


def vacancies(play: Play) -> dict[str, Person]:
    """Those who are waiting to make an offer, by the id of their vacancy."""
    recent = (each for each in play.state.all(Vacancy) if play.chapter - each.since < HIRES_FOR)
    found = {each.id: member(play.state, each.employer) for each in recent}
    return {key: each for key, each in found.items() if isinstance(each, Person) and not each.dead}


def _close_vacancies(play: Play, employers: Container[str]) -> None:
    """Remove the vacancies of these employers, and any that have lapsed."""
    waiting = vacancies(play)
    for vacancy in play.state.all(Vacancy):
        if vacancy.id not in waiting or waiting[vacancy.id].id in employers:
            play.remove(vacancy)


@hiring.join
def _open_vacancy(play: Play, employer: Person) -> None:
    _close_vacancies(play, [employer.id])
    play.create(Vacancy, who=None, employer=employer.id, since=play.chapter)


def draw_target(play: Play, kind: str) -> str:
    """A person, a thing or a site for a job to be about. With no kind, any of them."""
    return draw(play, "job targets", lambda row: kind in ("", row.tag)).text


def named_for(play: Play, job: str, target: str) -> str:
    """A job's name with its target in it, such as "Find the night foreman at a battery plant"."""
    if not target:
        return job
    kind = play.content.get(JobKind, job)
    called = re.sub(r"^(?:A|An|The) ", lambda article: article[0].lower(), target)
    name = kind.text.replace("{target}", called) if kind else f"{job}: {called}"
    return clipped(name, LONGEST_LINE)


def clients(play: Play, employer: Person | None) -> list[Client]:
    """One for each offer: the employer who was asked, or else a stranger and some of the cast."""
    count = play.pick(STREAM, (2, 3))
    if employer:
        return [Client(employer.id, employer.name)] * count
    recent = filter(None, (castable(play, each) for each in cast_ids(play.state)[-RECENT_CAST:]))
    willing = [each for each in recent if each.category != "place" and play.reputation(each) >= 0]
    found: list[Client] = []
    while willing and len(found) < count - 1:
        known = willing.pop(play.pick(STREAM, range(len(willing))))
        found.append(Client(known.id, known.name))
    return found + [Client("", roll_name(play, "person")) for _ in range(count - len(found))]


def choose_offer(play: Play, offers: Sequence[Offer]) -> Offer | None:
    """The offer that the player accepts, if any. They answer to "1", "2" and "3"."""
    by_number = {str(number): offer for number, offer in enumerate(offers, 1)}
    options = [
        Option(name=number, label=offer.name, hint=_terms(offer))
        for number, offer in by_number.items()
    ]
    chosen = play.ask("job", "There is work. Which job do you take?", [*options, DECLINE], "1")
    _close_vacancies(play, [offer.client.id for offer in offers])
    if chosen == DECLINE.name:
        play.remark(f"Turned down: {'; '.join(offer.name for offer in offers)}", "effect")
    return by_number.get(chosen)


def _terms(offer: Offer) -> str:
    client = offer.client
    return f"for {client.name}{'' if client.id else ', a stranger'}. Pays {offer.fee}."
