"""How much the world does by itself."""

from typing import Annotated, Literal, get_args

from utopia_nb.core.rules.game import common_rule
from utopia_nb.core.rules.play import Play
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import CAMPAIGN, Record

Dial = Literal["off", "gentle", "harsh"]
DIALS: tuple[Dial, ...] = get_args(Dial)
SUGGESTED: Dial = "gentle"
MEANINGS: dict[Dial, str] = {
    "off": "Nothing happens unless you or the book make it happen.",
    "gentle": "People remember what you did and pursue what they want. Costs are up to you.",
    "harsh": "The world moves faster, and a cost that you leave unpaid comes due.",
}
STREAM = "world"
"""The dice of the living world. Nothing else draws on them, so the dial changes no other roll."""


class WorldSetting(Record):
    """The dial. It is None until the player has been asked."""

    kind = CAMPAIGN
    world: Dial | None = None


def dial(play: Play) -> Dial:
    """Where the dial stands."""
    return play.settings(WorldSetting).world or "off"


def is_alive(play: Play) -> bool:
    """Whether the world acts in this run. It never does in a preview, forecast or simulation."""
    return dial(play) != "off" and play.recorder.quoting


@common_rule(title="The living world", timing="aside", tags=["shared"])
def set_world(play: Play, world: Annotated[Dial, Input("The world is")]) -> None:
    """Turn the living world off, or make it gentle or harsh. It is the kit's own."""
    play.change(play.settings(WorldSetting), world=world)


def start_world(play: Play, world: Dial | None, *, has_character: bool) -> None:
    """Set a new campaign's dial. If nobody chose it and the builder is to come, that will ask."""
    if world or has_character:
        set_world(play, world or "off")
