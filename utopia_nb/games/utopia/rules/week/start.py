"""Starting a campaign."""

from utopia_nb.core.rules.rule import Names
from utopia_nb.core.state.records import Key, Line, Name
from utopia_nb.games.utopia.rules.characters.creation import Build, build_character
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.special.offers import offer_special_rules
from utopia_nb.games.utopia.rules.week.newsfeed import set_news
from utopia_nb.games.utopia.rules.world import boundaries
from utopia_nb.games.utopia.rules.world.length import Length, set_length
from utopia_nb.games.utopia.rules.world.setting import choose_city
from utopia_nb.story.world.dial import Dial, start_world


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
    world: Dial | None = None,
) -> None:
    """Set up a new campaign."""
    start_world(play, world, has_character=bool(character))
    choose_city(play, city)
    offer_special_rules(play, offer=special_rules)
    set_length(play, length)
    boundaries.leave_out(play, leave_out)
    set_news(play, tension)
    if character:
        build_character(play, character, Build())
