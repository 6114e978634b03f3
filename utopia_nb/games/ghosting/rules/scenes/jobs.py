"""Jobs, and clues from investigating. Both are the kit's own."""

from collections.abc import Iterator
from typing import Annotated

from utopia_nb.core.rules.choosing_cast import everyone, someone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.cast import member
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Key, Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import place_aspect
from utopia_nb.games.ghosting.rules.characters.cast import create_npc
from utopia_nb.games.ghosting.rules.characters.figures import Npc
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, roll_resolved
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.solo.clues import offer_clue
from utopia_nb.story.solo.job_offers import (
    STREAM,
    JobKind,
    Offer,
    choose_offer,
    clients,
    draw_target,
    named_for,
)
from utopia_nb.story.threads import Thread
from utopia_nb.story.world.deeds import record_deed

INQUIRIES = ("Investigate", "Contact")


class Job(Thread):
    """A thread. If it has a fee, an aspect that finishing it earns, `person` is its employer."""

    fee: Line = ""


def open_jobs(play: GhostingPlay) -> list[Job]:
    """The open threads that are jobs."""
    return [each for each in play.state.all(Job) if each.fee]


def _job_options(play: GhostingPlay) -> list[Option]:
    return options_for(open_jobs(play))


def _roll_offers(play: GhostingPlay, boss: Npc | None) -> Iterator[Offer]:
    """No two are the same kind of job."""
    kinds = [each for each in play.content.all(JobKind) if play.allows(each.topics)]
    for client in clients(play, boss)[: len(kinds)]:
        kind = kinds.pop(play.pick(STREAM, range(len(kinds))))
        target, fee = draw_target(play, kind.target), draw(play, "job fees").text
        yield Offer(named_for(play, kind.name, target), target, client, fee)


@rule("Aspects", title="Take a job", tags=["shared"])
def take_job(
    play: GhostingPlay,
    job: Annotated[Line, Input("The job", hint="Blank brings offers")] = "",
    *,
    employer: Annotated[Key, Input("Employer (blank: anyone)", everyone)] = "",
) -> None:
    """Hear two or three offers, or name a job yourself. It is a thread until you finish it."""
    play.foresee(None)  # What is on offer is not known beforehand.
    boss, stranger = someone(play, Npc, employer) if employer else None, {}
    if job:
        fee = draw(play, "job fees").text
    elif offer := choose_offer(play, list(_roll_offers(play, boss))):
        job, _, client, fee = offer
        boss, stranger = play.state.find(Npc, client.id), {"name": client.name}
    else:
        return
    boss = boss or create_npc(play, "person", **stranger)
    play.create(Job, who=None, name=job, since=play.chapter, person=boss.id, fee=fee)
    play.remark(f"Job taken, for {boss.name}: {job}. It pays “{fee}”.")


@rule("Aspects", title="Finish a job", offered=open_jobs)
def finish_job(
    play: GhostingPlay,
    job: Annotated[Name, Input("Job", _job_options)],
    *,
    failed: Annotated[bool, Input("I failed, or walked away")] = False,
) -> None:
    """Close a job's thread. Unless you failed, its fee is a lasting aspect with a free invoke."""
    done = play.named(Job, job, open_jobs(play))
    play.remove(done)
    play.remark(f"Job {'failed' if failed else 'done'}: {done.name}")
    if not failed:
        place_aspect(play, done.fee, 1, lasting=True)
    if employer := member(play.state, done.person):
        record_deed(play, employer.id, "let down" if failed else "delivered", done.name)


@roll_resolved.at(90)
def _turn_up_a_clue(attempt: Attempt) -> None:
    roll = attempt.roll
    if roll.skill in INQUIRIES and roll.action != "defend" and roll.success:
        offer_clue(attempt.play)
