"""Navigate a Location, one obstacle at a time."""

from math import ceil
from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.hooks import Hook
from utopia_nb.core.names import match
from utopia_nb.core.records import Line, Name
from utopia_nb.core.rules import Input
from utopia_nb.core.tables import Table
from utopia_nb.games.utopia.danger import RISKY, Location, current_danger
from utopia_nb.games.utopia.effects import end_conditions
from utopia_nb.games.utopia.game import UtopiaPlay, rule
from utopia_nb.games.utopia.newsfeed import News

arriving: Hook[[UtopiaPlay, Location], None] = Hook()


def _obstacle_tags(play: UtopiaPlay) -> list[str]:
    return [row.tag for row in play.content.find(Table, "obstacles").rows]


def _here(play: UtopiaPlay) -> Location:
    if not play.mine(Location):
        raise PlayError(f"{play.character.name} is not in a location. Navigate one first.")
    return play.mine(Location)[0]


def _leave(play: UtopiaPlay) -> None:
    for location in play.mine(Location):
        play.remove(location)
        play.remark(f"Out of {location.name}.")
    end_conditions(play, "scene")


def _face_obstacle(play: UtopiaPlay, location: Location, kind: str = "") -> None:
    if kind:
        rows = {row.tag: row for row in play.content.find(Table, "obstacles").rows}
        row = rows[match(kind, rows, "obstacle")]
    else:
        row = play.consult("obstacles")
    text, danger = row.text.rstrip("."), current_danger(play)
    if row.tag in ("small group", "large group"):
        text += f": {max(1, ceil(danger / 2) if row.tag == 'small group' else danger)} of them"
    elif row.tag == "news" and play.state.all(News):
        text += f": “{play.pick('obstacle news', play.state.all(News)).name}”"
    left = 0 if row.tag == "shortcut" else max(0, location.obstacles - 1)
    play.change(location, obstacles=left, obstacle=text)
    play.remark(f"Obstacle: {text}.")


@rule("Places", title="Navigate a Location")
def navigate_location(
    play: UtopiaPlay,
    place: Annotated[Name, Input("Where", hint="the Meditech annex")],
    *,
    danger: Annotated[
        int, Field(ge=0, le=2), Input("Danger (0 allowed, 1 trespassing, 2 hostile)")
    ] = 1,
    obstacles: Annotated[int, Field(ge=0, le=99), Input("Obstacles")] = 3,
) -> None:
    """Enter a place that adds to danger while you are there, and meet its first obstacle."""
    _leave(play)
    location = play.create(Location, name=place, danger=danger, obstacles=obstacles)
    play.remark(f"Into {place}{f' (+{danger} danger here)' if danger else ''}.")
    if danger:
        play.count(RISKY)
    arriving(play, location)
    if obstacles:
        _face_obstacle(play, location)


@rule("Places", offered=lambda play: play.mine(Location))
def next_obstacle(
    play: UtopiaPlay, kind: Annotated[Line, Input("Choose it (blank rolls)", _obstacle_tags)] = ""
) -> None:
    """Move on to the location's next obstacle."""
    location = _here(play)
    play.require(location.obstacles, f"{location.name} has no obstacles left.")
    _face_obstacle(play, location, kind)


@rule("Places", title="Leave the location", tags=["free"], offered=lambda play: play.mine(Location))
def leave_location(play: UtopiaPlay) -> None:
    """Get out, leaving the location's danger behind."""
    _here(play)
    _leave(play)
