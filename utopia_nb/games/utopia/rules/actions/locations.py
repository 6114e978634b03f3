"""Navigate a Location, one obstacle at a time."""

from math import ceil
from typing import Annotated

from pydantic import Field

from utopia_nb.core.content.tables import Row, Table
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import LONGEST_LINE, Line
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import end_conditions
from utopia_nb.games.utopia.rules.week.danger import Location, current_danger, take_risk
from utopia_nb.games.utopia.rules.week.newsfeed import News
from utopia_nb.games.utopia.rules.week.threats import leave_threats_behind, threaten
from utopia_nb.story.cast.people import roll_name
from utopia_nb.story.world.dial import STREAM, is_alive
from utopia_nb.story.world.newcomers import place_called

Where = Annotated[Line, Input("Where", hint="the Meditech annex; blank rolls a name")]

arriving: Hook[[UtopiaPlay, Location], None] = Hook()
"""On reaching a new place, before its first obstacle."""


def row_tags(play: UtopiaPlay, table: str) -> list[str]:
    """The results of a table that the player can choose from."""
    return [row.tag for row in play.content.find(Table, table).rows if play.allows(row.topics)]


def chosen_row(play: UtopiaPlay, table: str, tag: str) -> Row:
    """The row with this tag; with none given, a rolled one."""
    if not tag:
        return play.consult(table)
    wanted = match(tag, row_tags(play, table), "result")
    return next(row for row in play.content.find(Table, table).rows if row.tag == wanted)


def _here(play: UtopiaPlay) -> Location:
    if not play.mine(Location):
        raise PlayError(f"{play.character.name} is not in a location. Navigate one first.")
    return play.mine(Location)[0]


def _leave(play: UtopiaPlay) -> None:
    for location in play.mine(Location):
        play.remove(location)
        play.remark(f"Out of {location.name}.")
        if location.danger or location.obstacle:
            end_conditions(play, "scene")
    leave_threats_behind(play)


def _face_obstacle(play: UtopiaPlay, location: Location, kind: str = "") -> None:
    row = chosen_row(play, "obstacles", kind)
    text, danger = row.text.rstrip("."), current_danger(play)
    enemies, count = "", 1
    if row.tag in ("small group", "large group"):
        count = min(99, max(1, ceil(danger / 2) if row.tag == "small group" else danger))
        text += f": {count} of them"
        enemies = clipped(f"Enemies in {location.name}", LONGEST_LINE)
    elif row.tag in ("enemy", "avoidable enemy"):
        enemies = clipped(f"An enemy in {location.name}", LONGEST_LINE)
    elif row.tag == "news" and play.state.all(News):
        text += f": “{play.pick('obstacle news', play.state.all(News)).name}”"
    if enemies and not is_alive(play):
        threaten(play, enemies, count=count)
    left = 0 if row.tag == "shortcut" else max(0, location.obstacles - 1)
    play.change(location, obstacles=left, obstacle=text)
    play.remark(f"Obstacle: {text}.")
    if enemies and is_alive(play):  # They are introduced after the obstacle's own line.
        threaten(play, enemies, role="", place=location.name, count=count)


@rule("Places", title="Navigate a Location")
def navigate_location(
    play: UtopiaPlay,
    place: Where = "",
    *,
    danger: Annotated[
        int, Field(ge=0, le=2), Input("Danger (0 allowed, 1 trespassing, 2 hostile)")
    ] = 1,
    obstacles: Annotated[int, Field(ge=0, le=99), Input("Obstacles")] = 3,
) -> None:
    """Enter a place that adds to danger while you are there, and meet its first obstacle."""
    play.foresee(None)  # What lies on the way is not known beforehand.
    _leave(play)
    with play.recorder.rolling_on(STREAM):
        place = place or roll_name(play, "place")
    if known := place_called(play, place):
        place = known.name
    location = play.create(Location, name=place, danger=danger, obstacles=obstacles)
    play.remark(f"Into {place}{f' (+{danger} danger here)' if danger else ''}.")
    if danger:
        take_risk(play)
    arriving(play, location)
    if obstacles:
        _face_obstacle(play, location)


@rule("Places", title="Travel somewhere")
def travel(play: UtopiaPlay, place: Where = "") -> None:
    """Go to a place with no danger or obstacles of its own. Special rules may act on the way."""
    end_conditions(play, "scene")
    navigate_location(play, place, danger=0, obstacles=0)


@rule("Places", offered=lambda play: play.mine(Location))
def next_obstacle(
    play: UtopiaPlay,
    kind: Annotated[
        Line, Input("Choose it (blank rolls)", lambda play: row_tags(play, "obstacles"))
    ] = "",
) -> None:
    """Move on to the location's next obstacle."""
    location = _here(play)
    play.require(location.obstacles, f"{location.name} has no obstacles left.")
    leave_threats_behind(play)
    _face_obstacle(play, location, kind)


@rule("Places", title="Leave the location", tags=["free"], offered=lambda play: play.mine(Location))
def leave_location(play: UtopiaPlay) -> None:
    """Get out, leaving the location's danger behind."""
    _here(play)
    _leave(play)
    end_conditions(play, "scene")
