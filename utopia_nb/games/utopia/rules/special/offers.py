"""The offer of a special rule when its news arrives. It never holds up play."""

from typing import Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.core.state.records import CAMPAIGN, Line, Record
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.special.switches import Cited, SpecialRule, take_up
from utopia_nb.games.utopia.rules.week.newsfeed import news_read, replace_story


class Offering(Record):
    """Whether the news offers its special rules."""

    kind = CAMPAIGN
    special_rules: bool = True


def offers(play: UtopiaPlay) -> list[tuple[Cited, SpecialRule]]:
    """The stories whose special rule the player has yet to take or leave."""
    if not play.settings(Offering).special_rules:
        return []
    waiting = [
        story for story in play.state.all(Cited) if story.special_rule and not story.answered
    ]
    cited = [(story, play.content.find(SpecialRule, story.special_rule)) for story in waiting]
    return [(story, entry) for story, entry in cited if play.allows(entry.topics)]


@news_read.join
def _accept_unasked(play: UtopiaPlay) -> None:
    if play.recorder.unattended:
        for story, entry in offers(play):
            take_up(play, entry, story.variant, story)


@rule(title="Answer a special rule's offer", tags=["shared", "free"])
def answer_news(
    play: UtopiaPlay,
    answer: Literal["rules", "narrate", "reroll"] = "rules",
    *,
    story: Line = "",
    variant: Line = "",
) -> None:
    """Use a story's special rules, only narrate it, or roll another event in its place.

    `story` is its headline; by default, the oldest that is waiting. `variant` chooses the disease,
    pest or swarm.
    """
    waiting = {each.id: (each, entry) for each, entry in offers(play)}
    if not waiting:
        raise PlayError("No special rule is on offer. To use one anyway, switch it on.")
    among = [each for each, _ in waiting.values()]
    news, entry = waiting[(play.named(Cited, story, among) if story else among[0]).id]
    if answer == "rules":
        take_up(play, entry, variant or news.variant, news)
    elif answer == "narrate":
        play.change(news, answered=True)
    else:
        replace_story(play, news)
        news_read(play)


@rule(title="Offer special rules", timing="any", tags=["shared"])
def offer_special_rules(play: UtopiaPlay, offer: bool = True) -> None:
    """Say whether the news offers special rules. Those that are running go on."""
    play.change(play.settings(Offering), special_rules=offer)
