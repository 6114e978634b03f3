"""Getting gear: the starting budget, buying and building, and surgery."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from utopia_nb.core.dice.pool import Bonus
from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Arguments, Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.ghosting.rules.aspects.invoking import Severity
from utopia_nb.games.ghosting.rules.characters.creation import Outfit, outfitting
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Figure
from utopia_nb.games.ghosting.rules.conflict.initiative import current
from utopia_nb.games.ghosting.rules.conflict.stress import Hit, open_slots, suffer
from utopia_nb.games.ghosting.rules.gear.catalog import Gear, Scarcity, Surgery
from utopia_nb.games.ghosting.rules.gear.flaws import add_flaw, forget_flaws
from utopia_nb.games.ghosting.rules.gear.inventory import (
    alter,
    carried,
    catalog,
    draw,
    find_gear,
    item_named,
    owned,
    sample,
    store,
    use_up,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import boosting_roll, overcome_roll
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side, passive
from utopia_nb.story.world.deeds import Paid, Robbed, Verb, done_to, record_deed

MOST_ITEMS = 60
MOST_ALIKE = 99
SEVERITIES: tuple[Severity, ...] = get_args(Severity)


def _admit(play: GhostingPlay, figure: Figure, gear: Gear) -> None:
    """Refuse gear that a figure cannot take."""
    have = {held.name: held.item.count for held in owned(play, figure)}
    if len(have) >= MOST_ITEMS or have.get(gear.name) == MOST_ALIKE:
        raise PlayError(f"The limit is {MOST_ITEMS} kinds of gear, and {MOST_ALIKE} of each.")
    if gear.implanted and gear.name in have:
        raise PlayError(f"{figure.name} already has {gear.name}.")
    if gear.requires and isinstance(figure, Character):
        body = {*have, *["Cyberbody"] * figure.cyberbody}
        play.require(body & set(gear.requires), f"{gear.name} needs: {' or '.join(gear.requires)}.")


def _give(play: GhostingPlay, figure: Figure, gear: Gear) -> None:
    """An upgrade takes the place of another of its family."""
    new, items = sample(play, gear), owned(play, figure)
    if same := next((held for held in items if held.name == gear.name), None):
        alter(play, figure, same, count=same.item.count + 1)
        return
    old = [h for h in items if gear.implanted and h.gear.implanted and h.gear.family == gear.family]
    for held in old:
        forget_flaws(play, figure, held)
    grown = old and old[0].gear.cost <= gear.cost
    item = new.item.model_copy(update={"fittings": old[0].item.fittings}) if grown else new.item
    store(play, figure, (*(held.item for held in items if held not in old), item))
    if "cyberbody" in new.tags and isinstance(figure, Character):
        play.change(figure, cyberbody=True)
    _resize(play, figure, gear)


def _resize(play: GhostingPlay, figure: Figure, changed: Gear) -> None:
    """Heavy armor gives its wearer its scale."""
    if changed.category == "armor" and changed.scale:
        worn = (held.gear for held in carried(play, figure) if held.gear.category == "armor")
        play.change(figure, scale=max((gear.scale for gear in worn), default=0))


def bill(gear: list[Gear], outfit: Outfit) -> tuple[int, int]:
    """What comes out of the budget, and the stunt slots that go on upgrades.

    Upgrades take extra slots, then what is left of the budget, then stunt slots.
    """
    plain = sum(each.cost for each in gear if not each.implanted)
    upgrades = max(0, sum(each.cost for each in gear if each.implanted) - outfit.extra_slots)
    paid = min(upgrades, max(0, outfit.budget - plain))
    return plain + paid, upgrades - paid


@outfitting.join
def _outfit(play: GhostingPlay, outfit: Outfit) -> None:
    chosen = [find_gear(play, name) for name in outfit.names]
    families = [gear.family for gear in chosen if gear.implanted]
    for family in dict.fromkeys(families):
        if families.count(family) > 1:
            raise PlayError(f"Choose one {family}, not {families.count(family)}.")
    spent, outfit.slots = bill(chosen, outfit)
    over = f"That gear costs {spent} ¤, and the budget is {outfit.budget} ¤."
    play.require(spent <= outfit.budget, over)
    for gear in sorted(chosen, key=lambda gear: (bool(gear.requires), -gear.cost)):
        play.require(gear.for_sale, f"{gear.name} is not for sale.")
        _admit(play, play.character, gear)
        _give(play, play.character, gear)


class Clinic(Arguments):
    """How an upgrade goes in."""

    care: Annotated[int, Field(ge=0, le=2), Input("Extra ¤ for a gentler recovery", more=True)] = 0
    surgery: Annotated[
        Surgery | None, Input("The surgery is", lambda _: get_args(Surgery), more=True)
    ] = None


def recovery_from(gear: Gear, clinic: Clinic) -> Severity | None:
    """The consequence of having an upgrade put in."""
    surgery = clinic.surgery or gear.surgery
    step = max(0, 2 - clinic.care - (surgery == "easy")) + (surgery == "invasive")
    return SEVERITIES[step - 1] if step and gear.implanted else None


def _book(play: GhostingPlay, gear: Gear, clinic: Clinic) -> Severity | None:
    """Check that the character can take this gear, and find the slot that surgery will fill."""
    character, severity = play.character, recovery_from(gear, clinic)
    _admit(play, character, gear)
    play.require(not (gear.implanted and current(play)), "Surgery cannot happen in a conflict.")
    if not severity:
        return None
    fitting = SEVERITIES[SEVERITIES.index(severity) :]
    slot = next((slot for slot in open_slots(play, character) if slot in fitting), None)
    play.require(slot, f"The surgery needs an open {severity} consequence slot. Recover first.")
    return slot


def _receive(play: GhostingPlay, gear: Gear, slot: Severity | None) -> None:
    _give(play, play.character, gear)
    play.remark(f"{'Installed' if gear.implanted else 'New gear'}: {gear.name}")
    if slot:
        suffer(play, play.character, slot, Hit(0), f"Adjusting to {clipped(gear.name, 900)}")


def _for_sale(play: GhostingPlay) -> list[Option]:
    on_sale = (gear for gear in catalog(play) if gear.for_sale)
    return [Option(name=gear.name, label=f"{gear.name}, {gear.cost} ¤") for gear in on_sale]


@rule("Gear", title="Get gear", tags=["lead"])
def buy(
    play: GhostingPlay,
    item: Annotated[Name, Input("Gear", _for_sale)],
    *,
    skill: Annotated[Literal["Resources", "Contact", "Tech", "Steal"], Input("How")] = "Resources",
    seller: Paid = "",
    clinic: Clinic,
    how: How,
) -> None:
    """Overcome its cost: buy with Resources, borrow with Contact, build with Tech, or Steal.

    Restricted, Illegal and Military gear is harder to buy. An upgrade brings a moderate
    consequence, a step milder for each point of `care`, which adds to the cost.
    """
    gear = find_gear(play, item)
    play.require(gear.for_sale, f"{gear.name} is not for sale. The story can hand it to you.")
    play.require(not current(play), "There is no time to get gear in a conflict.")
    slot, care = _book(play, gear, clinic), clinic.care * gear.implanted
    source = done_to(play, seller) if skill in ("Resources", "Steal") else ""
    verb: Verb = "robbed" if skill == "Steal" else "paid"
    if not gear.cost + care:
        _receive(play, gear, slot)
        record_deed(play, source, verb, gear.name)
        return
    price = passive(gear.cost, "cost")
    scarcity = sample(play, gear).total(Scarcity) * (skill == "Resources")
    price.bonuses += [b for b in (Bonus(scarcity, "scarcity"), Bonus(care, "care")) if b.amount]
    check = Check("overcome", f"Get {gear.name}", Side(play.character, skill), price)
    if skill == "Tech":
        check.cost = Option(name="cost", label="Finish it anyway", hint="It has a serious flaw.")
    roll = (boosting_roll if skill == "Tech" else overcome_roll)(play, check, how)
    if roll.achieved:
        _receive(play, gear, slot)
        record_deed(play, source, verb, gear.name)
    if skill == "Tech" and roll.achieved and roll.shifts <= 0:
        add_flaw(play, gear.name, "Jury-Rigged", 1 + roll.costly)


def _owner(play: GhostingPlay, name: str) -> Figure:
    figure = play.figure(name) if name else play.character
    if isinstance(figure, Extra):
        raise PlayError(f"{figure.name} has no gear of their own. Name someone from the cast.")
    return figure


@rule(title="Take gear", timing="any")
def acquire(
    play: GhostingPlay, item: Name, *, owner: Line = "", robs: Robbed = "", clinic: Clinic
) -> None:
    """Gain gear with no roll, as loot or a gift. An `owner` gets it with no surgery."""
    gear, figure = find_gear(play, item), _owner(play, owner)
    record_deed(play, done_to(play, robs), "robbed", gear.name)
    if owner:
        _admit(play, figure, gear)
        _give(play, figure, gear)
        play.remark(f"{figure.name} has {gear.name}", "effect")
    else:
        _receive(play, gear, _book(play, gear, clinic))


@rule(title="Discard gear", timing="any")
def discard(play: GhostingPlay, item: Name, *, owner: Line = "") -> None:
    """Lose, sell or remove one piece of gear."""
    figure = _owner(play, owner)
    held = item_named(play, figure, item)
    use_up(play, figure, held)
    _resize(play, figure, held.gear)
    if held.item.count == 1:
        forget_flaws(play, figure, held)
    play.remark(f"{figure.name} parts with {held.name}", "effect")


@rule(title="Ready gear", timing="any")
def ready(play: GhostingPlay, item: Name, *, stowed: bool = False) -> None:
    """Take gear out and put it first in line, or with `stowed` leave it behind."""
    held = item_named(play, play.character, item)
    play.require(not (stowed and held.gear.implanted), f"{held.name} is part of your body.")
    alter(play, play.character, held, stowed=stowed)
    if not stowed:
        draw(play, play.character, held.name)
    _resize(play, play.character, held.gear)
    play.remark(f"{held.name}: {'stowed' if stowed else 'ready'}", "effect")
