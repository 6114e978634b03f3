"""Take a Job, and asking for more time."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.cast import everyone
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Count, Line, Name
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.actions.people import Approach, sway
from utopia_nb.games.utopia.checks import How
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.goals import Goal, make_room, open_goals
from utopia_nb.games.utopia.newsfeed import TENSION, newsfeed
from utopia_nb.games.utopia.npcs import Npc, create_npc, npc

_NEWS_SLOTS = {"tension": TENSION, "news 1": 1, "news 2": 2}


def _jobs(play: UtopiaPlay) -> list[Goal]:
    return [goal for goal in open_goals(play) if goal.due is not None]


def _roll_job(play: UtopiaPlay) -> str:
    row, feed = play.consult("jobs"), newsfeed(play)
    news = row.tag in _NEWS_SLOTS and (feed.get(_NEWS_SLOTS[row.tag]) or feed.get(TENSION))
    return f"Get involved in the story “{news.name}”" if news else row.text


@rule("Money", title="Take a Job")
def take_job(
    play: UtopiaPlay,
    job: Annotated[Line, Input("The job", hint="Blank rolls one")] = "",
    *,
    employer: Annotated[str, Input("Employer (blank: someone new)", everyone)] = "",
    difficulty: Annotated[int, Field(ge=1, le=5), Input("Difficulty")] = 2,
    pay: Annotated[Count | None, Input("Set the pay", more=True)] = None,
    weeks: Annotated[int, Field(ge=0, le=99), Input("Weeks allowed", more=True)] = 3,
) -> None:
    """Take a job as a short-term goal. It pays 2d6, and 1d6 for each level of difficulty."""
    job = job or _roll_job(play)
    pay = play.sum("job pay", 2 + difficulty) if pay is None else pay
    play.remark(f"Job offer: {job}, for {pay} resources by the end of week {play.chapter + weeks}.")
    if make_room(play, "short"):
        boss = npc(play, employer) or create_npc(play)
        play.create(Goal, name=job, employer=boss.id, pay=pay, due=play.chapter + weeks)
        play.remark(f"Taken, for {boss.name}", "effect")


@rule("Money", title="Ask for more time", offered=_jobs)
def ask_for_time(
    play: UtopiaPlay,
    job: Annotated[
        Name, Input("Job", lambda play: [Option(name=j.id, label=j.name) for j in _jobs(play)])
    ],
    *,
    skill: Approach = "persuasion",
    how: How,
) -> None:
    """Persuade an employer to put a deadline back by a week."""
    goal = play.named(Goal, job, _jobs(play))
    employer = play.state.find(Npc, goal.employer)
    if sway(play, f"more time for {goal.name}", skill, employer, how).success:
        due = play.change(goal, due=(goal.due or 0) + 1).due
        play.remark(f"Now due in week {due}", "effect")
