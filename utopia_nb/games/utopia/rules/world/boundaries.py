"""The topics that a campaign leaves out."""

from utopia_nb.core.content.tables import Table
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.play import Boundaries
from utopia_nb.core.rules.rule import Names
from utopia_nb.core.state.records import Calendar
from utopia_nb.games.utopia.rules.characters.entries import Topic
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.week.newsfeed import News, news_read, replace_story

topics_changed: Hook[[UtopiaPlay], None] = Hook()


def suggestions(play: UtopiaPlay, table: str) -> list[str]:
    """The rows of a table that the campaign is open to."""
    return [row.text for row in play.content.find(Table, table).rows if play.allows(row.topics)]


@rule(title="Leave topics out", timing="any", tags=["shared"])
def leave_out(play: UtopiaPlay, topics: Names = ()) -> None:
    """Set the topics that news, tables and lore avoid, in place of the list so far.

    A running story that touches one is rolled again, even the central tension.
    """
    names = sorted({play.content.find(Topic, topic).name for topic in topics})
    play.change(play.settings(Boundaries), leave_out=names)
    for news in play.state.all(News):
        if not play.allows(news.topics):
            replace_story(play, news)
    topics_changed(play)
    if play.settings(Calendar).begun:
        news_read(play)
