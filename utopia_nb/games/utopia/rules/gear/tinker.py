"""The Machinist's Tinker."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.abilities.held import holds
from utopia_nb.games.utopia.rules.gear.bonuses import tweaked
from utopia_nb.games.utopia.rules.gear.inventory import choices, owned
from utopia_nb.games.utopia.rules.gear.items import Item, Tweak, entry_of
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll

DIFFICULTY = 15
TWEAKS: dict[Tweak, str] = {"dice": "+1d6", "range": "double range", "uses": "+2 uses a week"}


can_tinker = holds("Tinker")


def tweaks_for(play: UtopiaPlay, item: Item) -> list[Tweak]:
    """The improvements that mean something for an item."""
    entry = entry_of(play, item)
    effects = (*entry.effects, *(entry.use.effects if entry.use else ()))
    stronger = tweaked(play, item.model_copy(update={"tweak": "dice"}), effects) != effects
    possible = {"dice": stronger, "range": entry.range, "uses": entry.uses}
    return [tweak for tweak in TWEAKS if possible[tweak]]


def _improvable(play: UtopiaPlay) -> list[Option]:
    return choices(play, lambda item: tweaks_for(play, item))


def _improvements(_: UtopiaPlay) -> list[Option]:
    return [Option(name=tweak, label=label) for tweak, label in TWEAKS.items()]


@rule("Abilities", offered=lambda play: can_tinker(play) and _improvable(play))
def tinker(
    play: UtopiaPlay,
    item: Annotated[Name, Input("With", _improvable)],
    *,
    improve: Annotated[Tweak | None, Input("For", _improvements)] = None,
    how: How,
) -> None:
    """Roll engineering against 15 to add 1d6, double the range or add 2 weekly uses.

    An item holds one improvement, and a new one replaces it. By default it is the first that fits.
    """
    target = owned(play, item, lambda each: not each.tweak)
    play.require(can_tinker(play), "Only a Machinist can Tinker.")
    possible = tweaks_for(play, target)
    if not possible:
        raise PlayError(f"{target.name} has no dice, range or weekly uses to improve.")
    improve = improve or next((each for each in possible if each != target.tweak), possible[0])
    if improve not in possible:
        raise PlayError(f"{target.name} has no {improve} to improve. Try: {', '.join(possible)}.")
    play.require(improve != target.tweak, f"{target.name} already has {TWEAKS[improve]}.")
    check = Check(
        "Tinker", "engineering", fixed_difficulty(DIFFICULTY), f"tinker with {target.name}"
    )
    if skill_roll(play, check, how).success:
        play.change(target, tweak=improve)
        play.remark(f"{target.name}: {TWEAKS[improve]}", "effect")
