"""The newsfeed phase, which begins each week."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import signed
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Calendar, Key, Name, Named, Note, Words
from utopia_nb.games.utopia.rules.characters.character import Character, Danger
from utopia_nb.games.utopia.rules.characters.entries import NewsEvent, require_topics
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.danger import add_danger
from utopia_nb.story.world.turn import begin_chapter

TENSION = 0
SLOTS = (1, 2)
HIGHEST_SEVERITY = 6
WORLD_SLOT = 3
WORLD_SEVERITY = 3

# For each face of the d10: the change to each slot it touches, and to danger.
SEVERITY_TABLE: dict[int, tuple[dict[int, int], int]] = {
    1: ({TENSION: 2, 1: 2, 2: 2}, 1),
    2: ({TENSION: 2}, 0),
    3: ({TENSION: 1}, 0),
    4: ({TENSION: -1}, 0),
    5: ({TENSION: -2}, 0),
    6: ({1: 2}, 0),
    7: ({1: -2}, 0),
    8: ({2: 2}, 0),
    9: ({2: -2}, 0),
    10: ({}, -1),
}

NewsSeverity = Annotated[int, Field(ge=0, le=HIGHEST_SEVERITY)]
RunningSeverity = Annotated[int, Field(ge=1, le=HIGHEST_SEVERITY)]
Story = tuple[int, Words, int, int | None]
"""A story's slot, headline and severity, and its severity the week before."""


class News(Named):
    """An event on the newsfeed. Slot 0 is the central tension."""

    kind = "news"
    slot: int
    severity: NewsSeverity
    text: Words = ""
    special_rule: Key = ""
    variant: Key = ""
    topics: tuple[Key, ...] = ()


class Headlines(Note):
    """The newsfeed as a week began."""

    kind = "headlines"
    in_recap = False
    face: int
    stories: tuple[Story, ...]

    @property
    def changes(self) -> list[tuple[str, int, int | None]]:
        """Each story's headline, its severity, and how far that has moved, unless it is new."""
        return [(h, now, None if was is None else now - was) for _, h, now, was in self.stories]

    @property
    def tension(self) -> str:
        """The central tension's headline."""
        return self.stories[0][1]

    @property
    def severity(self) -> int:
        """The central tension's severity."""
        return self.stories[0][2]

    @property
    def total_severity(self) -> int:
        """The severities of all the stories, added up."""
        return sum(severity for _, _, severity, _ in self.stories)

    @classmethod
    def columns(cls) -> list[str]:
        """How the week's news stood."""
        return ["face", "tension", "severity", "total_severity", "stories"]


news_read: Hook[[UtopiaPlay], None] = Hook()
"""Once the feed has changed in a begun week, before `week_begun`."""
story_ended: Hook[[UtopiaPlay, News], None] = Hook()
"""After a story leaves the feed. Its severity is 0 unless it was replaced."""
week_begun: Hook[[UtopiaPlay], None] = Hook()
"""After the newsfeed phase, once for each living character."""


def newsfeed(play: UtopiaPlay) -> dict[int, News]:
    """The running events by slot."""
    return {news.slot: news for news in sorted(play.state.all(News), key=lambda news: news.slot)}


def event_names(play: UtopiaPlay) -> list[str]:
    """The headlines that the campaign is open to."""
    return [event.name for event in play.content.all(NewsEvent) if play.allows(event.topics)]


def roll_event(play: UtopiaPlay) -> NewsEvent:
    """Roll on the newsfeed table, passing over running events and topics that are left out."""
    events, running = play.content.all(NewsEvent), {news.name for news in play.state.all(News)}
    fresh = [event for event in events if event.name not in running and play.allows(event.topics)]
    if not fresh:
        raise PlayError("Every news event is running or left out. Allow more topics.")
    event = events[play.sum("news event", 1, len(events)) - 1]
    return event if event in fresh else play.pick("news event", fresh)


def event_named(play: UtopiaPlay, name: str | int, *, own: bool = False) -> NewsEvent:
    """An event by its headline or its number on the table; with `own`, the player's headline."""
    if own:
        return NewsEvent(name=str(name))
    numbered = (event for event in play.content.all(NewsEvent) if str(event.roll) == str(name))
    return next(numbered, None) or play.content.find(NewsEvent, str(name))


def run_story(play: UtopiaPlay, slot: int, event: NewsEvent, severity: int | None = None) -> News:
    """Put an event in a slot of the feed, in place of whatever was there."""
    if replaced := newsfeed(play).get(slot):
        _drop_story(play, replaced)
    fields = event.model_dump(include={"name", "text", "special_rule", "variant", "topics"})
    severity = severity or play.sum("news severity", 1)
    return play.create(News, who=None, slot=slot, severity=severity, **fields)


def _drop_story(play: UtopiaPlay, news: News) -> None:
    """Take a story off the feed."""
    play.remove(news)
    story_ended(play, news)


def set_severity(play: UtopiaPlay, news: News, severity: int) -> None:
    """Move an event's severity; at 0 it leaves the feed."""
    if severity > 0:
        play.change(news, severity=min(severity, HIGHEST_SEVERITY))
    else:
        _drop_story(play, news.model_copy(update={"severity": 0}))


@rule(title="Begin the week", timing="any", tags=["once", "shared"])
def begin(play: UtopiaPlay) -> None:
    """Begin the week: the newsfeed shifts, and a new story may break."""
    calendar, _ = play.settings(Calendar), play.character  # No week begins without a character.
    if calendar.begun:
        raise PlayError(f"Week {play.chapter} has already begun.")
    play.require(not calendar.ended, "The story has ended. Play on as a campaign first.")
    play.change(calendar, begun=True, ended=False)
    face, before = play.sum("newsfeed", 1, 10), newsfeed(play)
    changes, danger = SEVERITY_TABLE[face]
    for slot, news in before.items():
        set_severity(play, news, max(news.severity + changes.get(slot, -1), int(slot == TENSION)))
    if TENSION not in before:
        run_story(play, TENSION, roll_event(play))
    if free := [slot for slot in SLOTS if slot not in newsfeed(play)]:
        run_story(play, free[0], roll_event(play))
    _print_headlines(play, face, before)
    news_read(play)
    for character in play.party:
        with play.acting(character):
            add_danger(play, danger, "the news", own_doing=False)
            week_begun(play)
    begin_chapter(play)


def _print_headlines(play: UtopiaPlay, face: int, before: dict[int, News]) -> None:
    was = {news.id: news.severity for news in before.values()}
    now = newsfeed(play).values()
    stories = [(news.slot, news.name, news.severity, was.pop(news.id, None)) for news in now]
    stories += [
        (news.slot, news.name, 0, news.severity) for news in before.values() if news.id in was
    ]
    play.note(Headlines, who=None, text=_in_words(stories), face=face, stories=stories)


def _in_words(stories: Iterable[Story]) -> str:
    return "; ".join(f"{name} ({_trend(severity, old)})" for _, name, severity, old in stories)


def _trend(severity: int, old: int | None) -> str:
    if not severity:
        return "fades from the news"
    change = "new" if old is None else "steady" if old == severity else signed(severity - old)
    return f"severity {severity}, {change}"


def headlines(play: UtopiaPlay, week: int) -> Headlines | None:
    """A week's headlines, once it has begun."""
    return next((each.view(Headlines) for each in play.state.notes(week, Headlines.kind)), None)


def break_story(play: UtopiaPlay, headline: str) -> None:
    """Run a story of the living world's in a slot of its own, which the book's dice pass over."""
    if replaced := newsfeed(play).get(WORLD_SLOT):
        _drop_story(play, replaced)
    news = play.create(News, who=None, name=headline, slot=WORLD_SLOT, severity=WORLD_SEVERITY)
    if printed := headlines(play, play.chapter):
        stories = [story for story in printed.stories if story[0] != WORLD_SLOT]
        stories.append((news.slot, news.name, news.severity, None))
        play.change(printed, text=_in_words(stories), stories=stories)


def replace_story(play: UtopiaPlay, unwanted: News) -> None:
    """Roll another event in a story's place, as if that one had never run this week."""
    news = run_story(play, unwanted.slot, roll_event(play), unwanted.severity)
    if printed := headlines(play, play.chapter):
        stories = [
            (news.slot, news.name, news.severity, None) if story[1] == unwanted.name else story
            for story in printed.stories
        ]
        play.change(printed, text=_in_words(stories), stories=stories)


@rule("The city", title="Choose a news story", timing="any", tags=["shared"])
def set_news(
    play: UtopiaPlay,
    event: Annotated[
        Key | int, Input("Event", event_names, free=True, hint="Blank rolls one")
    ] = "",
    *,
    slot: Annotated[int, Field(ge=0, le=2), Input("Slot (0 is the central tension)")] = TENSION,
    severity: Annotated[RunningSeverity | None, Input("Severity", hint="Blank rolls it")] = None,
    own: Annotated[bool, Input("My own headline")] = False,
) -> None:
    """Choose or roll the central tension or another story, in place of the one in its slot."""
    chosen = event_named(play, event, own=own) if event else roll_event(play)
    elsewhere = [news.name for news in play.state.all(News) if news.slot != slot]
    play.require(chosen.name not in elsewhere, f"{chosen.name!r} is already in the news.")
    require_topics(play, chosen)
    news = run_story(play, slot, chosen, severity)
    if play.state.all(Character):
        label = "Central tension" if slot == TENSION else "In the news"
        play.remark(f"{label}: {news.name} (severity {news.severity}).")
    if play.settings(Calendar).begun:
        news_read(play)


@rule("The city", title="Change a story's severity", timing="any", tags=["shared"])
def change_severity(
    play: UtopiaPlay,
    story: Annotated[Name, Input("Story", lambda play: [n.name for n in play.state.all(News)])],
    severity: Annotated[NewsSeverity, Input("Severity")] = 0,
) -> None:
    """Set a story's severity. 0 resolves it, even the central tension."""
    news = play.named(News, story)
    text = f"{news.name}: severity {news.severity} → {severity}"
    correct(play, text, news.id, news.severity, severity)
    set_severity(play, news, severity)


@rule("The city", title="Unsafe streets this week", tags=["free"])
def news_danger(play: UtopiaPlay, danger: Annotated[Danger, Input("Extra danger")] = 1) -> None:
    """Add danger for this week alone, because of the news. It does not count against a push."""
    play.update(extra_danger=danger)
    play.remark(f"The news adds {danger} danger this week.")
