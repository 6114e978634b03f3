"""The Media's Go Live, which is settled on the week's receipt."""

from collections.abc import Iterable
from typing import NamedTuple

from utopia_nb.games.utopia.rules.characters.money import gain
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.week.danger import add_danger
from utopia_nb.games.utopia.rules.week.sphere_phase import Tick, ticked, ticking, week_closing

GO_LIVE = "Go Live"


class Content(NamedTuple):
    """Something shown on a stream, and what it brings besides the 1d6 for streaming at all."""

    label: str
    resources: int = 0
    danger: int = 0


CONTENT = {
    "went live": Content("I went live: +1d6"),
    "live in danger": Content("Risked my life on air: +2", 2),
    "live wounded": Content("Wounded on air: +1", 1),
    "live trespassing": Content("Trespassed on air: +2, +1 danger", 2, 1),
    "live secret": Content("Aired a secret: +2, +1 danger", 2, 1),
}


@ticking.at(0)
def _stream_lines(play: UtopiaPlay) -> Iterable[Tick]:
    if GO_LIVE in play.character.abilities:
        yield from (Tick(name, content.label) for name, content in CONTENT.items())


@week_closing.at(0)
def _pay_for_streams(play: UtopiaPlay) -> None:
    if shown := [content for name, content in CONTENT.items() if ticked(play, name)]:
        gain(play, play.sum("income", 1) + sum(each.resources for each in shown), GO_LIVE)
        add_danger(play, sum(each.danger for each in shown), GO_LIVE, personal=True)
