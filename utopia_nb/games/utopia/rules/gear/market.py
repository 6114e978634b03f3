"""Finding a supplier, haggling and paying: the steps that every purchase shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.actions.people import social_check
from utopia_nb.games.utopia.rules.characters.money import afford, pay
from utopia_nb.games.utopia.rules.people.npcs import Npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import (
    Check,
    How,
    Stakes,
    rolled_difficulty,
    stakes_of,
)
from utopia_nb.games.utopia.rules.rolls.setbacks import setback_of
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, skill_roll
from utopia_nb.games.utopia.rules.special.exposure import require_city
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules
from utopia_nb.story.world.deeds import record_deed


@dataclass(frozen=True)
class Deal:
    """Something to pay for, and how the character goes about it."""

    what: str
    price: int
    search_dice: int | None = None
    merchant: Npc | None = None
    """Someone known to have it, which saves the search."""
    barter: bool = False
    insist: bool = False
    """Barter with every choice that a roll offers, and the chance to walk away."""
    committed: bool = True
    """They came to buy, so paying is the suggested answer."""


@dataclass(frozen=True)
class PurchaseForecast:
    """What a trip to the shop would roll and cost."""

    rolls: list[tuple[str, Stakes]]
    main: int
    """Which of the rolls takes the player's knowledge, advantage and bravado."""
    lowest: int = 0
    highest: int = 0


def discounted(play: UtopiaPlay, price: int) -> int:
    """A fifth off, but never free."""
    if play.settings(HouseRules).barter_rounding == "price":
        return ceil(price * 4 / 5)
    return max(min(price, 1), price - ceil(price / 5))


def supplied(play: UtopiaPlay, what: str) -> bool:
    """Whether a supplier has been found this week."""
    return bool(play.character.tally[f"supplier of {what}"])


def failed_search(play: UtopiaPlay, what: str) -> int | None:
    """The week of the search for a supplier that failed, if none has succeeded since."""
    setback = setback_of(play, Check("Search", "investigation", Pool(), what))
    return setback.week if setback else None


def _search(play: UtopiaPlay, what: str, search_dice: int | None) -> Check | None:
    if search_dice is None or supplied(play, what):
        return None
    return Check("Search", "investigation", rolled_difficulty(search_dice, "rarity"), what)


def find_supplier(play: UtopiaPlay, what: str, search_dice: int | None, how: How) -> bool:
    """Whether something can be had this week, searching for it if need be."""
    if check := _search(play, what, search_dice):
        if not skill_roll(play, check, how).success:
            play.remark("No seller this week", "effect")
            return False
        play.count(f"supplier of {what}")
    return True


def _haggle(play: UtopiaPlay, deal: Deal) -> Check | None:
    if not deal.insist and not (deal.barter and discounted(play, deal.price) < deal.price):
        return None
    check = social_check(play, "Barter", "bartering", deal.what, deal.merchant)
    if not deal.insist:
        check.quick, check.planned, check.crits = True, False, []
    return check


def _rarity(deal: Deal) -> int | None:
    return None if deal.merchant else deal.search_dice


def check_deal(play: UtopiaPlay, deal: Deal) -> None:
    """Refuse a deal with no seller or too high a price. To insist is to count on a discount."""
    if not deal.merchant:
        require_city(play, "shop")
    if deal.insist:
        afford(play, discounted(play, deal.price), f"Even at a discount, {deal.what}")
    else:
        afford(play, deal.price, deal.what)


def strike(play: UtopiaPlay, deal: Deal, how: How = PLAIN) -> bool:
    """Search, barter and pay, and say whether it came off. `how` goes to the first roll."""
    searching = _search(play, deal.what, _rarity(deal))
    if not find_supplier(play, deal.what, _rarity(deal), how):
        return False
    price, haggle = deal.price, _haggle(play, deal)
    if haggle:
        if skill_roll(play, haggle, PLAIN if searching else how).success:
            price = discounted(play, price)
        play.remark(
            f"Bartered down from {deal.price}" if price < deal.price else "No discount", "effect"
        )
    if deal.insist:
        short = price > play.character.resources
        refusal = "There is not enough to pay." * short
        offers = [
            Option(name="pay", label=f"Pay {price}", refusal=refusal),
            Option(name="walk away"),
        ]
        if (
            play.ask(
                "price", f"The price is {price}.", offers, "pay" * (deal.committed and not short)
            )
            != "pay"
        ):
            play.remark(f"No deal on {deal.what}", "effect")
            return False
    pay(play, min(price, play.character.resources), deal.what)
    if deal.merchant:
        record_deed(play, deal.merchant.id, "paid", deal.what)
    return True


def look_ahead(play: UtopiaPlay, deal: Deal | None, how: How, work: Sequence[Check] = ()) -> None:
    """In a preview, show every roll to come. `how` goes to the work, or else to the first roll."""
    if not play.recorder.preview:
        return
    search, haggle = (
        (deal and _search(play, deal.what, _rarity(deal))),
        deal and _haggle(play, deal),
    )
    checks = [check for check in (search, haggle, *work) if check]
    main = len(checks) - 1 if work else 0
    rolls = [
        (check.action, stakes_of(play, check, how if place == main else PLAIN))
        for place, check in enumerate(checks)
    ]
    price = deal.price if deal else 0
    play.foresee(PurchaseForecast(rolls, main, discounted(play, price) if haggle else price, price))
