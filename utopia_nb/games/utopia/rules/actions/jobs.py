"""Take a Job, and asking for more time."""

from typing import Annotated, Any

from pydantic import Field

from utopia_nb.core.names import plural
from utopia_nb.core.rules.choosing_cast import everyone
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import LONGEST_LINE, Count, Key, Line, Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.utopia.rules.actions.people import Approach, sway
from utopia_nb.games.utopia.rules.characters.goals import Goal, make_room, open_jobs
from utopia_nb.games.utopia.rules.people.npcs import Npc, create_npc, npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, newsfeed
from utopia_nb.story.oracle.complications import Prompted
from utopia_nb.story.oracle.draws import draw
from utopia_nb.story.solo.job_offers import Offer, choose_offer, clients, draw_target, named_for
from utopia_nb.story.world.dial import is_alive

_NEWS_SLOTS = {"tension": TENSION, "news 1": 1, "news 2": 2}
_TRIES = 5
"""How often an offer is rolled, to find a kind of job that is not on offer already."""


def _job_options(play: UtopiaPlay) -> list[Option]:
    return options_for(open_jobs(play))


OpenJob = Annotated[Name, Input("Job", _job_options)]


def _roll_job(play: UtopiaPlay, target: str) -> tuple[str, str]:
    """A job and its target. A row's tag is a story in the news, or the kind of target it needs."""
    row, feed = play.consult("jobs"), newsfeed(play)
    if row.tag in _NEWS_SLOTS and (news := feed.get(_NEWS_SLOTS[row.tag]) or feed.get(TENSION)):
        # Cards and complications put a job's name in double quotation marks.
        name = "Find the angle in ‘{}’" if is_alive(play) else "Get involved in the story “{}”"
        return name.format(news.name), target
    return row.text, target or draw_target(play, row.tag)


def _roll_pay(play: UtopiaPlay, pay: int | None, difficulty: int) -> int:
    return play.sum("job pay", 2 + difficulty) if pay is None else pay


def _choose_job(
    play: UtopiaPlay, boss: Npc | None, target: str, pay: int | None, difficulty: int
) -> tuple[Offer, int] | None:
    """The offer that the player accepts, and its pay."""
    offers, fees, kinds = [], [], set[str]()
    for client in clients(play, boss):
        for _ in range(_TRIES):
            job, about = _roll_job(play, target)
            if job not in kinds:
                break
        kinds.add(job)
        fees.append(_roll_pay(play, pay, difficulty))
        name = named_for(play, job, about)
        offers.append(Offer(name, about, client, plural(fees[-1], "resource")))
    chosen = choose_offer(play, offers)
    return chosen and (chosen, fees[offers.index(chosen)])


@rule("Money", title="Take a Job")
def take_job(
    play: UtopiaPlay,
    job: Annotated[Line, Input("The job", hint="Blank rolls for work")] = "",
    *,
    employer: Annotated[Key, Input("Employer (blank: anyone)", everyone)] = "",
    difficulty: Annotated[int, Field(ge=1, le=5), Input("Difficulty")] = 2,
    target: Annotated[Line, Input("Who or what it is about", more=True)] = "",
    twist: Annotated[bool, Input("Roll a twist now (not from the book)", more=True)] = False,
    pay: Annotated[Count | None, Input("Set the pay", more=True)] = None,
    weeks: Annotated[int, Field(ge=0, le=99), Input("Weeks allowed", more=True)] = 3,
) -> None:
    """Take a job as a short-term goal. It pays 2d6, and 1d6 for each level of difficulty.

    In a living world, leaving the job blank brings two or three offers, which you can decline.
    """
    boss, due, stranger = npc(play, employer), play.chapter + weeks, dict[str, Any]()
    accepted = None
    if not job and is_alive(play):
        if not (accepted := _choose_job(play, boss, target, pay, difficulty)):
            return
        (job, target, client, _), pay = accepted
        boss, stranger = npc(play, client.id), {"name": client.name}
    elif not job:
        job, target = _roll_job(play, target)
    pay = _roll_pay(play, pay, difficulty)
    terms = f", for {plural(pay, 'resource')} by the end of week {due}."
    if not accepted:  # The player has yet to see the terms.
        play.remark(f"Job offer: {job}{terms}{f' Target: {target}.' if target else ''}")
    if make_room(play, "short"):
        boss = boss or create_npc(play, "person", **stranger)
        goal = play.create(Goal, name=job, employer=boss.id, pay=pay, due=due, target=target)
        taken = f"Taken, for {boss.name}: {job}"
        if accepted:
            play.remark(taken + terms)
        else:
            play.remark(taken, "effect")
        if twist:
            twist_job(play, goal.id)


@rule("Money", title="Twist a job", timing="aside", offered=open_jobs)
def twist_job(play: UtopiaPlay, job: OpenJob) -> None:
    """Find out what the client left out. The table is the kit's own, not from the book."""
    goal, twist = play.named(Goal, job, open_jobs(play)), draw(play, "job twists").text
    play.change(goal, twist=clipped(twist, LONGEST_LINE))
    play.note(Prompted, text=f"A twist in “{goal.name}”: {twist}", answer=twist)


@rule("Money", title="Ask for more time", offered=open_jobs)
def ask_for_time(
    play: UtopiaPlay, job: OpenJob, *, skill: Approach = "persuasion", how: How
) -> None:
    """Persuade an employer to put a deadline back by a week."""
    goal = play.named(Goal, job, open_jobs(play))
    employer = play.state.find(Npc, goal.employer)
    if sway(play, f"more time for {goal.name}", skill, employer, how).success:
        due = play.change(goal, due=(goal.due or 0) + 1).due
        play.remark(f"Now due in week {due}", "effect")
