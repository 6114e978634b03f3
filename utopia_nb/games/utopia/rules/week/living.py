"""Income and living expenses."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import ceil

from utopia_nb.core.rules.hooks import Hook
from utopia_nb.games.utopia.rules.characters.character import LIFESTYLES, Lifestyle
from utopia_nb.games.utopia.rules.characters.money import gain, pay
from utopia_nb.games.utopia.rules.play import UtopiaPlay

EXPENSES: dict[Lifestyle, int] = {"murkblood": 1, "lowborn": 2, "riser": 3, "highborn": 5}
# The d6s of income for an origin at a lifestyle.
INCOME = {
    ("highborn", "highborn"): 2,
    ("highborn", "riser"): 1,
    ("riser", "highborn"): 1,
    ("riser", "riser"): 1,
}


@dataclass(frozen=True)
class CostChange:
    """A change to living expenses. Additions come first, then multipliers, then halvings."""

    source: str
    add: int = 0
    times: int = 1
    halve: bool = False


@dataclass(frozen=True)
class Income:
    """Some d6s of weekly income."""

    source: str
    d6: int


@dataclass(frozen=True)
class Provision:
    """Food that cannot simply be bought. `find` says whether there is any this week."""

    label: str
    figure: str
    find: Callable[[], bool]
    upkeep: bool = False
    """Expenses are due even if no food is found."""


providing: Hook[[UtopiaPlay], Provision | None] = Hook()
"""The first to answer decides how the character eats, so there is one search a week."""
costing: Hook[[UtopiaPlay, Lifestyle], Iterable[CostChange]] = Hook()
earning: Hook[[UtopiaPlay, Lifestyle], Iterable[Income]] = Hook()


@costing.at(0)
def _no_food(play: UtopiaPlay, _: Lifestyle) -> Iterable[CostChange]:
    if play.character.cybernetic:
        yield CostChange("no food needed", halve=True)


@earning.at(2)
def _origin_income(play: UtopiaPlay, lifestyle: Lifestyle) -> Iterable[Income]:
    character = play.character
    kept_up = lifestyle
    if character.lifestyle != character.preferred_lifestyle:  # Last week's rent was beyond them.
        kept_up = min(lifestyle, character.lifestyle, key=LIFESTYLES.index)
    if d6 := INCOME.get((character.social_class, kept_up)):
        yield Income(f"{character.social_class} income", d6)


def cost_changes(play: UtopiaPlay, lifestyle: Lifestyle) -> list[CostChange]:
    """Everything that changes this week's expenses."""
    return costing.gather(play, lifestyle)


def expenses(play: UtopiaPlay, lifestyle: Lifestyle | None = None) -> int:
    """This week's cost of a lifestyle; by default, of the one the character prefers."""
    lifestyle = lifestyle or play.character.preferred_lifestyle
    changes = cost_changes(play, lifestyle)
    cost = EXPENSES[lifestyle] + sum(change.add for change in changes)
    for change in changes:
        cost *= change.times
    return ceil(cost / (1 << sum(change.halve for change in changes)))


def incomes(play: UtopiaPlay, lifestyle: Lifestyle) -> list[Income]:
    """What will be rolled at the close of the week."""
    return earning.gather(play, lifestyle)


def collect_income(play: UtopiaPlay, lifestyle: Lifestyle) -> None:
    """Roll every income."""
    for income in incomes(play, lifestyle):
        gain(play, play.sum("income", income.d6), income.source)


def provision_of(play: UtopiaPlay) -> Provision | None:
    """How the character must come by food this week, if paying for it is not enough."""
    return None if play.character.cybernetic else next(filter(None, providing(play)), None)


def pay_expenses(play: UtopiaPlay, lifestyle: Lifestyle) -> int:
    """Pay for the best lifestyle within reach, up to this one, or starve. Returns what was paid."""
    play.update(preferred_lifestyle=lifestyle)
    provision = provision_of(play)
    if provision is None or provision.find():
        return _pay_for(play, lifestyle, fed=True)
    if provision.upkeep:
        return _pay_for(play, lifestyle, fed=False)
    _starve(play)
    return 0


def _pay_for(play: UtopiaPlay, lifestyle: Lifestyle, *, fed: bool) -> int:
    for tier in reversed(LIFESTYLES[: LIFESTYLES.index(lifestyle) + 1]):
        cost = expenses(play, tier)
        if cost <= play.character.resources:
            pay(play, cost, f"{tier} living")
            character = play.update(lifestyle=tier, starving=False)
            if tier != lifestyle:
                play.remark(f"{character.name} can only afford to live as a {tier}.", "warning")
            if not fed:
                _starve(play)
            return cost
    _starve(play)
    play.update(lifestyle="murkblood")
    return 0


def _starve(play: UtopiaPlay) -> None:
    """Go without: every roll has disadvantage until expenses are next paid."""
    character = play.update(starving=True)
    play.remark(f"{character.name} is starving: every roll has disadvantage.", "warning")
