"""Which special rules are running, and switching them on and off."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.entries import ContentEntry, Data
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, unknown
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.records import Calendar, Count, Key, Line, Name, Named, Words
from utopia_nb.games.utopia.rules.characters.entries import require_topics
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.newsfeed import (
    News,
    RunningSeverity,
    news_read,
    set_severity,
    story_ended,
)
from utopia_nb.games.utopia.rules.world.boundaries import topics_changed

GROUP = "Special rules"


class Variant(Data):
    """One form that a special rule takes, such as a particular disease."""

    name: Name
    text: str = ""
    family: str = ""
    """What a news event calls it and its kin, when it leaves the form to be rolled."""
    faces: Annotated[int, Field(ge=0, le=100)] = 1
    """Its share of the die."""
    topics: tuple[str, ...] = ()


class SpecialRule(ContentEntry):
    """A set of rules that a campaign may take up for a while."""

    section = "special"
    noun = "special rule"

    warning: str = ""
    graded: bool = False
    """Its effects depend on a severity."""
    variants: tuple[Variant, ...] = ()
    trackers: dict[str, Count] = Field(default_factory=dict)
    """What it counts for each character, and the most of each."""

    def describe(self, variant: str) -> str:
        """What it does, in this form."""
        return " ".join([self.text, *(v.text for v in self.variants if v.name == variant)])


class Running(Named):
    """A special rule in force. It follows its news story, or else keeps a severity of its own."""

    kind = "special rule"
    variant: Words = ""
    story: Key | None = None
    severity: RunningSeverity = 1
    week: int = 0
    """The latest week whose opening effects it has had."""

    @property
    def title(self) -> str:
        """What the player knows it as."""
        return self.variant or self.name


class Cited(News):
    """A story that may call for a special rule."""

    answered: bool = False


taking_effect: Hook[[UtopiaPlay, Running], None] = Hook()
"""Once a week for each running rule: after the news, or when it is switched on."""
stopped: Hook[[UtopiaPlay, Running], None] = Hook()


def running(play: UtopiaPlay, *titles: str) -> list[Running]:
    """The running rules with any of these names or variants."""
    return [each for each in play.state.all(Running) if {each.name, each.variant} & {*titles}]


def severity_of_rule(play: UtopiaPlay, each: Running) -> int:
    """A running rule's severity now."""
    return (play.state.find(News, each.story) or each).severity


def worst(play: UtopiaPlay, among: Iterable[Running]) -> int:
    """The highest severity of these; 0 when there are none."""
    return max((severity_of_rule(play, each) for each in among), default=0)


def require_running(play: UtopiaPlay, *titles: str) -> None:
    """Refuse a move whose special rule is off."""
    play.require(running(play, *titles), f"The special rule {titles[0]} is not switched on.")


def ease(play: UtopiaPlay, each: Running, severity: int) -> None:
    """Move a rule's severity, and its story's. At 0 it stops."""
    if story := play.state.find(News, each.story):
        set_severity(play, story, severity)
    elif severity:
        play.change(each, severity=severity)
    else:
        _stop(play, each)


def variants(play: UtopiaPlay, entry: SpecialRule, family: str = "") -> list[Variant]:
    """The forms that the campaign is open to; with `family`, those that it could mean."""
    allowed = [each for each in entry.variants if play.allows(each.topics)]
    return [each for each in allowed if fold(family) in ("", fold(each.name), fold(each.family))]


def _settle_variant(play: UtopiaPlay, entry: SpecialRule, wanted: str) -> str:
    faces = [each.name for each in variants(play, entry, wanted) for _ in range(each.faces)]
    names = [each.name for each in variants(play, entry)]
    if exact := [name for name in names if fold(name) == fold(wanted)]:
        return exact[0]
    if wanted and not faces:
        raise unknown(wanted, names, f"form of {entry.name}")
    return faces[play.sum("special rule", 1, len(faces)) - 1] if faces else ""


def take_up(
    play: UtopiaPlay, entry: SpecialRule, variant: str, story: Cited | None, severity: int = 1
) -> None:
    """Put a special rule in force, with this week's opening effects if the week has begun."""
    require_topics(play, entry)
    variant = _settle_variant(play, entry, variant)
    title = variant or entry.name
    play.require(story or not running(play, title), f"{title} is already switched on.")
    if story:
        play.change(story, answered=True)
    source = story.id if story else None
    play.create(
        Running, who=None, name=entry.name, variant=variant, story=source, severity=severity
    )
    play.remark(f"Special rule: {entry.name}{f' ({variant})' if variant else ''}.")
    if play.settings(Calendar).begun:
        _take_effect(play)


@news_read.at(10)
def _take_effect(play: UtopiaPlay) -> None:
    for each in play.state.all(Running):
        if each.week != play.chapter:
            taking_effect(play, play.change(each, week=play.chapter))


def _stop(play: UtopiaPlay, each: Running) -> None:
    play.remove(each)
    play.remark(f"The {each.title.removeprefix('The ')} rules end.")
    stopped(play, each)


@story_ended.join
def _follow_story(play: UtopiaPlay, news: News) -> None:
    for each in play.state.all(Running):
        if each.story == news.id:
            _stop(play, each)


@topics_changed.join
def _respect_topics(play: UtopiaPlay) -> None:
    for each in play.state.all(Running):
        entry = play.content.find(SpecialRule, each.name)
        if not play.allows(entry.topics) or (
            each.variant and not variants(play, entry, each.variant)
        ):
            _stop(play, each)


def _meant(play: UtopiaPlay, name: str) -> list[Running]:
    by_title = [e for e in play.state.all(Running) if fold(name) in (fold(e.id), fold(e.title))]
    found = by_title or running(play, play.content.find(SpecialRule, name).name)
    if not found:
        raise PlayError(f"The special rule {name} is not switched on.")
    return found


@rule(title="Switch a special rule on", timing="any", tags=["shared"])
def switch_on(
    play: UtopiaPlay, name: Name, *, variant: Line = "", severity: RunningSeverity | None = None
) -> None:
    """Use a special rule. A `variant` (the disease, pest or swarm) that is left out is rolled.

    Without a `severity`, it follows a story in the news that calls for it, or else rolls one.
    With a severity of its own, it stays as it is until you change it or switch it off.
    """
    entry = play.content.find(SpecialRule, name)
    followed = {each.story for each in play.state.all(Running)}
    stories = [
        story
        for story in play.state.all(Cited)
        if story.special_rule == entry.name and story.id not in followed
        if not variant
        or {*variants(play, entry, variant)} & {*variants(play, entry, story.variant)}
    ]
    if stories and not severity:
        take_up(play, entry, variant or stories[0].variant, stories[0])
    else:
        take_up(play, entry, variant, None, severity or play.sum("severity", entry.graded) or 1)


@rule(title="Switch a special rule off", timing="any", tags=["shared"])
def switch_off(play: UtopiaPlay, name: Name) -> None:
    """Stop using a special rule, or one variant of it. Its story stays in the news."""
    for each in _meant(play, name):
        _stop(play, each)


@rule(title="Set a special rule's severity", timing="any", tags=["shared"])
def grade_rule(play: UtopiaPlay, name: Name, *, severity: RunningSeverity) -> None:
    """Set the severity of a running special rule, and of the story that it follows."""
    for each in _meant(play, name):
        before = severity_of_rule(play, each)
        correct(play, f"{each.title}: severity {before} → {severity}", each.id, before, severity)
        ease(play, each, severity)
