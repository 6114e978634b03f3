"""The optional rules, as switches."""

from typing import Annotated

from pydantic import Field

from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.rule import Arguments
from utopia_nb.core.state.records import CAMPAIGN, Record
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule

Boxes = Annotated[int, Field(ge=0, le=2)]
Multiple = Annotated[int, Field(ge=0, le=3)]
Slots = Annotated[int, Field(ge=0, le=10)]


class Options(Record):
    """How this campaign is played."""

    kind = CAMPAIGN
    stress_boxes: Boxes = 2
    """1 or 0 is the Ultra Deadly game."""
    gear_budget: Multiple = 2
    """The multiple of Resources that a new character spends on gear."""
    extra_slots: Slots = 0
    """Stunt slots that only buy upgrades."""
    sponsor_standing: bool = False
    maintenance: bool = False
    opposition_invokes: bool = True
    """The kit spends the opposition's free invokes and fate points."""


class Switches(Arguments):
    """Optional rules to change."""

    stress_boxes: Boxes | None = None
    gear_budget: Multiple | None = None
    extra_slots: Slots | None = None
    sponsor_standing: bool | None = None
    maintenance: bool | None = None
    opposition_invokes: bool | None = None


@rule(title="Optional rules", timing="any", tags=["shared"])
def set_options(play: GhostingPlay, *, switches: Switches) -> None:
    """Switch optional rules on or off.

    `stress_boxes=1` or `0` is Ultra Deadly. `gear_budget` (times Resources) and `extra_slots`
    apply to new characters. `sponsor_standing` gives the Sponsored a third stress track.
    """
    given, before = switches.given(), play.settings(Options)
    play.change(before, **given)
    if given and play.who:
        changes = (f"{name.replace('_', ' ')} {value}".lower() for name, value in given.items())
        was = [getattr(before, name) for name in given]
        text = f"Optional rules: {', '.join(changes)}"
        correct(play, text, " ".join(given), was, list(given.values()))
