"""Why a roll came out as it did, read from what the story stored."""

from collections.abc import Iterator

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import plural, signed
from utopia_nb.games.ghosting.rules.rolls.fate_roll import VERDICTS, Bonuses, Roll
from utopia_nb.story.reference.articles import Reason, reasons


@reasons.register
def _roll(roll: Roll) -> Iterator[Reason]:
    ours, theirs = _sum(roll.dice, roll.bonuses), _sum(roll.against_dice, roll.against_bonuses)
    yield Reason(
        f"You have {signed(roll.total)} ({ours}) against {signed(roll.opposition)} ({theirs}).",
        "The roll",
    )
    gap = f"{plural(abs(roll.shifts), 'shift')} {'ahead' if roll.success else 'behind'}"
    yield Reason(
        f"{gap if roll.shifts else 'No shifts either way'} is a {VERDICTS[roll.outcome]}."
        f" The chance of a success before the dice was {percent(roll.chance)}.",
        "The four outcomes",
    )
    if roll.invokes:
        yield Reason(f"You invoked {', '.join(roll.invokes)}.", "Invoking")
    if roll.costly:
        yield Reason("You took a cost in place of the failure.", "The four outcomes")
    if any(source == "teamwork" for _, source in roll.bonuses):
        yield Reason("Each helper with the skill added 1.", "Teamwork")


def _sum(dice: tuple[int, ...], bonuses: Bonuses) -> str:
    terms = [(sum(dice), "dice")] * bool(dice) + list(bonuses)
    return ", ".join(f"{source} {signed(amount)}" for amount, source in terms)
