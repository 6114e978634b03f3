"""The rulings that tables disagree on, as switches of one campaign."""

from typing import Literal

from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.state.records import CAMPAIGN, Record
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule

Ties = Literal["fail", "succeed"]
BravadoTiming = Literal["any time", "declare first"]
DoubleTens = Literal["one crit", "a crit each"]
DangerStacking = Literal["stacks", "overlaps"]
BarterRounding = Literal["discount", "price"]


class HouseRules(Record):
    """How this campaign reads the book."""

    kind = CAMPAIGN
    ties: Ties = "fail"
    bravado_timing: BravadoTiming = "any time"
    double_tens: DoubleTens = "one crit"
    danger_stacking: DangerStacking = "stacks"
    barter_rounding: BarterRounding = "discount"


def ties_succeed(play: UtopiaPlay) -> bool:
    """Whether a total that equals the difficulty is a success."""
    return play.settings(HouseRules).ties == "succeed"


@rule(title="Change a house rule", timing="any", tags=["shared"])
def house_rules(
    play: UtopiaPlay,
    *,
    ties: Ties | None = None,
    bravado_timing: BravadoTiming | None = None,
    double_tens: DoubleTens | None = None,
    danger_stacking: DangerStacking | None = None,
    barter_rounding: BarterRounding | None = None,
) -> None:
    """Switch contested rulings from here on. Rolls already made keep their results.

    `danger_stacking="overlaps"` waives a risky week's 1 danger if the week has already added some.
    `barter_rounding` names the number that is rounded up.
    """
    before = play.settings(HouseRules)
    given = {
        "ties": ties,
        "bravado_timing": bravado_timing,
        "double_tens": double_tens,
        "danger_stacking": danger_stacking,
        "barter_rounding": barter_rounding,
    }
    for name, value in given.items():
        if value and value != getattr(before, name):
            play.change(before, **{name: value})
            text = f"House rule, {name.replace('_', ' ')}: {value}"
            correct(play, text, name, getattr(before, name), value)
