"""What the living world means in Ghosting the Edge. None of it is in the book."""

from collections.abc import Iterable
from typing import Any

from utopia_nb.core.names import signed
from utopia_nb.core.state.cast import Category, Person
from utopia_nb.core.state.records import CAMPAIGN, Count, Record, Words
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect
from utopia_nb.games.ghosting.rules.characters.cast import create_npc
from utopia_nb.games.ghosting.rules.characters.figures import Extra, Npc
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Attempt, roll_resolved
from utopia_nb.games.ghosting.rules.scenes.framing import scene_closing
from utopia_nb.story.oracle.complications import Subject, subjects
from utopia_nb.story.world.agendas import Trend, news_trend
from utopia_nb.story.world.deeds import record_deed
from utopia_nb.story.world.newcomers import making
from utopia_nb.story.world.opinions import with_deeds
from utopia_nb.story.world.outcomes import making_headlines

IN_THE_NEWS_FOR = 3


class Headline(Record):
    """The latest headline that an agenda made, and its scene. The game has no other news."""

    kind = CAMPAIGN
    headline: Words = ""
    headline_in: Count = 0


@making.join
def _make_an_npc(play: GhostingPlay, category: Category, known: dict[str, Any]) -> Person:
    if "reputation" in known:
        known["reputations"] = {play.character.id: known.pop("reputation")}
    return create_npc(play, category, **known)


@making_headlines.join
def _make_it_an_aspect(play: GhostingPlay, headline: str) -> None:
    play.change(play.settings(Headline), headline=headline, headline_in=play.chapter)
    play.create(Aspect, who=None, name=headline)


@news_trend.join
def _latest_headline(play: GhostingPlay) -> Trend | None:
    news = play.settings(Headline)
    is_fresh = news.headline and play.chapter - news.headline_in <= IN_THE_NEWS_FOR
    return Trend(news.headline, 1) if is_fresh else None


@subjects.at(21)
def _what_drives_the_character(play: GhostingPlay) -> Iterable[Subject]:
    """The game has no goals. The three free aspects say what the character cares about."""
    return [Subject("goal", "", aspect) for aspect in play.character.aspects if aspect]


@roll_resolved.at(20)
def _note_the_deed(attempt: Attempt) -> None:
    """A roll against one of the cast may rob, deceive or fight them."""
    check = attempt.stakes.check
    rival, skill = check.theirs.figure, check.ours.skill
    if rival is None or check.action == "defend":
        return
    play, to = attempt.play, rival.member if isinstance(rival, Extra) else rival.id
    if check.action == "attack":
        record_deed(play, to, "fought", serious="physical" in check.ours.tags)
    elif skill == "Deceive":
        record_deed(play, to, "deceived", check.task)
    elif skill == "Steal":
        record_deed(play, to, "robbed", check.task, serious=attempt.roll.achieved)


def opinions_due(play: GhostingPlay) -> list[tuple[Npc, int, int]]:
    """Those whose opinion this scene's deeds change, each with it now and after closing."""
    changes = ((play.state.get(Npc, to), by) for to, by in with_deeds(play, {}).items())
    moves = ((npc, play.reputation(npc), by) for npc, by in changes)
    return [
        (npc, now, then) for npc, now, by in moves if (then := max(-3, min(3, now + by))) != now
    ]


@scene_closing.at(20)
def _change_opinions(play: GhostingPlay, _: int) -> None:
    for npc, now, then in opinions_due(play):
        play.change(npc, reputations=npc.reputations | {play.character.id: then})
        play.remark(f"{npc.name}: reputation {signed(now)} → {signed(then)}", "effect")
