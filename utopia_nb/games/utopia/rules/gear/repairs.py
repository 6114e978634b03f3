"""Mending what is broken."""

from math import ceil
from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Name
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.gear.crafting import Materials, materials_for, use_up
from utopia_nb.games.utopia.rules.gear.inventory import choices, owned
from utopia_nb.games.utopia.rules.gear.items import Item, entry_of, readied
from utopia_nb.games.utopia.rules.gear.workshop import (
    bench_check,
    crafting_difficulty,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.special.exposure import require_city

UNPRICED_REPAIR = 2


def repair_price(play: UtopiaPlay, item: Item) -> int:
    """A quarter of the price, unless the item or its damage says otherwise."""
    entry = entry_of(play, item)
    prices = (item.repair_cost, entry.repair_cost, ceil(entry.cost / 4) or UNPRICED_REPAIR)
    return next(price for price in prices if price is not None)


def _broken(play: UtopiaPlay) -> list[Option]:
    return choices(play, lambda item: item.broken)


@rule("Gear", offered=_broken)
def repair(play: UtopiaPlay, item: Annotated[Name, Input("Repair", _broken)], *, how: How) -> None:
    """Mend a broken item: a quarter of its price in materials, and an Engineer roll.

    Damage that comes with a price of its own, such as an infestation's, is only paid for.
    """
    broken = owned(play, item, lambda each: each.broken)
    if not broken.broken:
        raise PlayError(f"{broken.name} is not broken.")
    entry, job = entry_of(play, broken), f"repair {broken.name}"
    fixed = entry.repair_difficulty
    check = None
    if broken.repair_cost is None:
        against = fixed_difficulty(fixed) if fixed else crafting_difficulty(entry)
        check = bench_check(play, "engineering", against, job)
    if not materials_for(play, job):
        require_city(play, "shop for materials")
        pay(play, repair_price(play, broken), f"repairing {broken.name}")
        play.create(Materials, name=job)
    if check is None or skill_roll(play, check, how).success:
        use_up(play, job)
        play.change(broken, broken=False, repair_cost=None)
        play.remark(f"{broken.name} works again.")
        readied(play)
