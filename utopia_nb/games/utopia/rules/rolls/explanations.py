"""Why a roll or the news came out as it did, read from what the story stored."""

from collections.abc import Iterator

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import signed
from utopia_nb.games.utopia.rules.rolls.skill_roll import Roll
from utopia_nb.games.utopia.rules.week.newsfeed import SEVERITY_TABLE, Headlines
from utopia_nb.story.reference.articles import Reason, reasons

_SLOTS = ("the central tension", "the first story", "the second story")


@reasons.register
def _roll(roll: Roll) -> Iterator[Reason]:
    yield _verdict(roll)
    if len(roll.d10) != 2:
        edge = "Advantage added a d10" if len(roll.d10) > 2 else "Disadvantage took a d10 away"
        yield Reason(f"{edge}.", "Advantage and disadvantage")
    if spent := [face for _, face, source in roll.dice if source == "bravado"]:
        yield Reason(f"Spending {len(spent)} bravado added {sum(spent)}.", "Bravado")
    if roll.second_try:
        yield Reason(f"These are the second dice ({roll.second_try}).", "Abilities")
    if roll.pushed:
        yield Reason("The push made it a success, for 1 danger and a complication.", "Pushing")
    if roll.crits:
        yield Reason(f"A 10 on a success earned a crit: {roll.crit}.", "Crits")
    elif 10 in roll.d10 and not roll.earned:
        yield Reason("The 10 earns no crit unless the dice succeed.", "Crits")
    if 1 in roll.d10:
        yield Reason("A 1 on a d10 brings a complication, win or lose.", "Complications")


def _verdict(roll: Roll) -> Reason:
    terms = " + ".join(str(face) for _, face, _ in roll.dice)
    if roll.modifier:
        terms += f" {signed(roll.modifier)[0]} {abs(roll.modifier)}"
    total, gap = f"{terms} makes {roll.total}", roll.total - roll.difficulty
    if roll.jammed:
        return Reason(f"{total}, but the gear jammed, so the action fails.", "The wastes")
    if roll.doomed:
        return Reason(f"{total}, but a shaken character fails whatever the dice say.", "Wounds")
    if roll.unopposed:
        return Reason(f"{total}. There is no difficulty: only the total matters.", "Skill rolls")
    chance = f"The chance before the dice was {percent(roll.chance)}."
    if not gap:
        tie = "By your house rule a tie succeeds" if roll.ties_succeed else "A tie fails"
        return Reason(f"{total}, which equals the difficulty. {tie}. {chance}", "Ties")
    how = (
        f"beats {roll.difficulty} by {gap}" if gap > 0 else f"is {-gap} short of {roll.difficulty}"
    )
    return Reason(f"{total}, which {how}. {chance}", "Skill rolls")


@reasons.register
def _news(news: Headlines) -> Iterator[Reason]:
    changes, danger = SEVERITY_TABLE.get(news.face, ({}, 0))
    effects = [f"{signed(change)} to {_SLOTS[slot]}" for slot, change in changes.items()]
    effects += [f"{signed(danger)} danger"] * bool(danger)
    effects += ["−1 to every story that it left alone"] * (len(changes) < len(_SLOTS))
    yield Reason(f"The d10 showed {news.face}: {', '.join(effects)}.", "The newsfeed")
