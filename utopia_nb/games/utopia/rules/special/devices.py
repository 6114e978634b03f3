"""Using a device while something may have got into it."""

from collections.abc import Callable
from typing import Annotated

from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.special.switches import GROUP

Fault = Callable[[UtopiaPlay, str], bool]
"""Rolls for a named device, and says whether it fails."""

fouling: Hook[[UtopiaPlay], Fault | None] = Hook()


@rule(GROUP, title="Try a device", tags=["free"], offered=lambda play: any(fouling(play)))
def try_device(play: UtopiaPlay, device: Annotated[Name, Input("Device", hint="the lift")]) -> None:
    """See whether a piece of tech works: myrtle chokes 30% of them, and a windstorm jams 20%."""
    faults = [fault for fault in fouling(play) if fault]
    play.require(faults, "Nothing is fouling devices just now.")
    if not any(fault(play, device) for fault in faults):
        play.remark(f"It works: {device}.")
