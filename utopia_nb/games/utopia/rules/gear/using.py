"""Using an item, and ending the scene that its effect lasts for."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.characters.bodies import require_body
from utopia_nb.games.utopia.rules.characters.wounds import aftermath
from utopia_nb.games.utopia.rules.conflict.records import in_combat
from utopia_nb.games.utopia.rules.gear.bonuses import keep_up, running, source_of
from utopia_nb.games.utopia.rules.gear.chems import (
    REGENERATE,
    is_dose,
    past_safe_doses,
    side_effects,
)
from utopia_nb.games.utopia.rules.gear.inventory import choices, owned
from utopia_nb.games.utopia.rules.gear.items import (
    Item,
    entry_of,
    out_of_reach,
    spend,
    switch_off,
    works,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.effects import (
    Condition,
    check_uses,
    end_conditions,
    run_handler,
    uses_left,
)

VERBS = {"Take": "takes", "Pilot": "pilots", "Switch on": "switches on"}


def _ready(play: UtopiaPlay, item: Item) -> bool:
    return works(play, item) and uses_left(play, source_of(play, item)) != 0


def _usable(play: UtopiaPlay) -> list[Option]:
    return choices(play, lambda item: entry_of(play, item).use and works(play, item))


def _refuse_drone_in_combat(play: UtopiaPlay, item: Item) -> None:
    play.require(
        entry_of(play, item).category != "drone" or not in_combat(play),
        "Piloting is chosen as a combat begins. A drone can still be called as an ally.",
    )


@rule("Gear", title="Use an item", tags=["healing", "instant"], offered=_usable)
def use_item(play: UtopiaPlay, item: Annotated[Name, Input("Item", _usable)]) -> None:
    """Take a chem, switch on a device or pilot a drone. Timed effects last until the scene ends."""
    used, character = owned(play, item, lambda each: _ready(play, each)), play.character
    entry, source = entry_of(play, used), source_of(play, used)
    use = entry.use
    if use is None:
        raise PlayError(f"{used.name} needs no switching on. Rolls that it can help offer it.")
    if out_of_reach(play, used):
        require_body(play, used.name)
    else:
        play.require(works(play, used), f"{used.name} is broken, stowed or not installed.")
    play.require(
        use.handler == REGENERATE or not character.debilitated("body"),
        f"{character.name} has a debilitating wound and can only seek healing.",
    )
    play.require(not (is_dose(entry) and character.cybernetic), "Chems do nothing for a machine.")
    _refuse_drone_in_combat(play, used)
    check_uses(play, source)
    if not use.handler and not (is_dose(entry) and past_safe_doses(play)):
        play.foresee(None)  # The sheet previews every usable item, and this one rolls nothing.
    if source.uses:
        play.count(used.id)
    play.remark(f"{character.name} {VERBS.get(use.label, 'uses')} {used.name}.")
    keep_up(play, used)
    run_handler(play, use.handler, source)
    if entry.pack and play.state.find(Item, used.id):
        spend(play, used)
    if is_dose(entry):
        side_effects(play, used.name)
        aftermath(play)


@rule(tags=["free"])
def stop_using(play: UtopiaPlay, item: Name) -> None:
    """Switch a device off, or stop piloting a drone, before the scene ends."""
    device = owned(play, item, lambda each: running(play, each))
    if entry_of(play, device).pack or not running(play, device):
        raise PlayError(f"{device.name} is not a device that is on. To end a chem, use end_scene.")
    _refuse_drone_in_combat(play, device)
    switch_off(play, device)
    play.remark(f"{device.name} is off", "effect")


def timed(play: UtopiaPlay) -> list[Condition]:
    """The conditions that end with the scene."""
    return [condition for condition in play.mine(Condition) if condition.until == "scene"]


@rule(title="End the scene", tags=["free"])
def end_scene(play: UtopiaPlay) -> None:
    """Let time pass: chems wear off, devices power down and drones land."""
    ending = ", ".join(condition.name for condition in timed(play))
    end_conditions(play, "scene")
    play.remark(f"The scene ends{f', and with it {ending}' * bool(ending)}", "effect")
