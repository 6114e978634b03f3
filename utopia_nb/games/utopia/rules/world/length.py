"""How long the story runs: an open campaign, a scenario with an aim, or a one-week encounter."""

from typing import Annotated, Literal

from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import CAMPAIGN, Calendar, Key, Record
from utopia_nb.games.utopia.rules.characters.goals import Goal
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.newsfeed import TENSION, News, story_ended
from utopia_nb.games.utopia.rules.week.sphere_phase import goals_counted, week_ended
from utopia_nb.story.solo.ending import play_on

Length = Literal["campaign", "scenario", "encounter"]
Aim = Literal["tension", "goal", "either"]


class Arc(Record):
    """The story's length, and what has brought it to its end."""

    kind = CAMPAIGN
    length: Length = "campaign"
    follows: Aim = "either"
    ending: Key = ""


@rule(title="Set the story's length", timing="any", tags=["shared"])
def set_length(
    play: UtopiaPlay,
    length: Length | None = None,
    *,
    follows: Annotated[Aim | None, Input("A scenario follows")] = None,
) -> None:
    """Choose a campaign, scenario or encounter. After an ending, this lets the story go on.

    A scenario ends with the week in which the central tension is resolved or a long-term goal is
    achieved; `follows` narrows it to one of the two. An encounter ends with the current week.
    """
    arc, calendar = play.settings(Arc), play.settings(Calendar)
    play.change(arc, length=length or arc.length, follows=follows or arc.follows, ending="")
    if calendar.ended:
        play_on(play)


def _reach(play: UtopiaPlay, aim: Aim, ending: str) -> None:
    arc = play.settings(Arc)
    if arc.length == "scenario" and arc.follows in (aim, "either"):
        play.change(arc, ending=ending)


@story_ended.join
def _tension_resolved(play: UtopiaPlay, news: News) -> None:
    if news.slot == TENSION and not news.severity:
        _reach(play, "tension", f"“{news.name}” is resolved")


@goals_counted.join
def _goal_achieved(play: UtopiaPlay) -> None:
    for goal in play.mine(Goal):
        if goal.done and goal.term == "long":
            _reach(play, "goal", f"{play.character.name} has achieved “{goal.name}”")


@week_ended.join
def _end(play: UtopiaPlay) -> None:
    arc = play.settings(Arc)
    ending = "The encounter is over" if arc.length == "encounter" else arc.ending
    if arc.length == "scenario" and not play.party:
        ending = ending or "Nobody is left to see it through"
    if ending:
        play.change(arc, ending=ending)
        play.change(play.settings(Calendar), ended=True)
        play.remark(f"{ending}. The end, after {plural(play.chapter, 'week')}.")
