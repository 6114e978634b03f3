"""Starting a campaign, and its city."""

from typing import Annotated

from utopia_nb.core.records import CAMPAIGN, Calendar, Line, Name, Record
from utopia_nb.core.rules import Input
from utopia_nb.games.utopia.creation import Build, build_character
from utopia_nb.games.utopia.entries import City
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.newsfeed import TENSION, event_named, roll_event, run_story


class Setting(Record):
    """Where the campaign is set, and whether it uses the special rules."""

    kind = CAMPAIGN
    city: City | None = None
    special_rules: bool = True


@rule(timing="any", tags=["setup", "shared"])
def start(
    play: UtopiaPlay,
    *,
    character: Line = "",
    city: Name = "Eris",
    tension: str | int = "",
    special_rules: bool = True,
) -> None:
    """Set up a new campaign."""
    play.create(Calendar, id=CAMPAIGN)
    chosen = play.content.find(City, city)
    play.change(play.settings(Setting), city=chosen, special_rules=special_rules)
    run_story(play, TENSION, event_named(play, tension) if tension else roll_event(play))
    if character:
        build_character(play, character, Build())


@rule("The city", title="Choose the city", timing="any", tags=["shared"])
def choose_city(
    play: UtopiaPlay, city: Annotated[Name, Input("City", lambda play: play.content.names(City))]
) -> None:
    """Set the campaign in one of the ready-made cities."""
    play.change(play.settings(Setting), city=play.content.find(City, city))
