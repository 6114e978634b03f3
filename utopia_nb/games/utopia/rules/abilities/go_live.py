"""The Media's Go Live, which is settled on the week's receipt."""

from collections.abc import Iterable
from typing import NamedTuple

from utopia_nb.games.utopia.rules.actions.locations import arriving
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.characters.money import gain
from utopia_nb.games.utopia.rules.characters.wounds import wound_taken
from utopia_nb.games.utopia.rules.conflict.drones import piloted
from utopia_nb.games.utopia.rules.conflict.entrances import joined
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.week.danger import Location, add_danger
from utopia_nb.games.utopia.rules.week.sphere_phase import Tick, ticked, ticking, week_closing

GO_LIVE = "Go Live"
WENT_LIVE = "went live"
HOSTILE = 2
"""The danger of a location in which intruders are killed."""


class Content(NamedTuple):
    """Something shown on a stream, and what it brings besides the 1d6 for streaming at all."""

    label: str
    resources: int = 0
    danger: int = 0


CONTENT = {
    WENT_LIVE: Content("I went live: +1d6"),
    "live in danger": Content("Risked my life on air: +2", 2),
    "live wounded": Content("Wounded on air: +1", 1),
    "live trespassing": Content("Trespassed on air: +2, +1 danger", 2, 1),
    "live secret": Content("Aired a secret: +2, +1 danger", 2, 1),
}


@ticking.at(0)
def _stream_lines(play: UtopiaPlay) -> Iterable[Tick]:
    """Whether they streamed is the player's to say. What the week held is then filled in."""
    if GO_LIVE in play.character.abilities:
        for name, content in CONTENT.items():
            seen = bool(play.character.tally[f"seen {name}"])
            yield Tick(name, content.label, seen, after=WENT_LIVE * (name != WENT_LIVE))


def _see(play: UtopiaPlay, name: str) -> None:
    if GO_LIVE in play.character.abilities:
        with play.skippable_on_resume():
            play.count(f"seen {name}")


@joined.at(90)
def _see_combat(play: UtopiaPlay) -> None:
    if in_combat(play) and not piloted(play):
        _see(play, "live in danger")


@wound_taken.at(90)
@solvable
def _see_wound(play: UtopiaPlay, _: Wound) -> None:
    _see(play, "live wounded")


@arriving.at(90)
def _see_trespass(play: UtopiaPlay, location: Location) -> None:
    for character in play.scene if location.danger else ():
        with play.acting(character):
            _see(play, "live trespassing")
            if location.danger >= HOSTILE:
                _see(play, "live in danger")


@week_closing.at(0)
def _pay_for_streams(play: UtopiaPlay) -> None:
    if shown := [content for name, content in CONTENT.items() if ticked(play, name)]:
        gain(play, play.sum("income", 1) + sum(each.resources for each in shown), GO_LIVE)
        add_danger(play, sum(each.danger for each in shown), GO_LIVE, personal=True)
