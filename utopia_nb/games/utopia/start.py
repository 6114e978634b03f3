"""Starting a campaign."""

from utopia_nb.core.records import CAMPAIGN, Calendar, Key, Line, Name
from utopia_nb.core.rules import Names
from utopia_nb.games.utopia.creation import Build, build_character
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.newsfeed import set_news
from utopia_nb.games.utopia.setting import choose_city
from utopia_nb.games.utopia.special.offers import offer_special_rules
from utopia_nb.games.utopia.world import boundaries
from utopia_nb.games.utopia.world.length import Length, set_length


@rule(timing="any", tags=["setup", "shared"])
def start(
    play: UtopiaPlay,
    *,
    character: Line = "",
    city: Name = "Eris",
    tension: Key | int = "",
    special_rules: bool = True,
    length: Length = "campaign",
    leave_out: Names = (),
) -> None:
    """Set up a new campaign."""
    play.create(Calendar, id=CAMPAIGN)
    choose_city(play, city)
    offer_special_rules(play, offer=special_rules)
    set_length(play, length)
    boundaries.leave_out(play, leave_out)
    set_news(play, tension)
    if character:
        build_character(play, character, Build())
