"""What an effect does to a skill roll, in words."""

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.names import signed
from utopia_nb.games.utopia.rules.rolls.checks import InPlaceOfSkill
from utopia_nb.games.utopia.rules.rolls.effects import (
    Advantage,
    Disadvantage,
    ExtraDice,
    Harder,
    Modifier,
    Swap,
)


def bonus_of(effect: Effect) -> str:
    """What an effect does to the dice, in a few words; empty if it does nothing."""
    match effect:
        case ExtraDice():
            return f"+{effect.d6}d6"
        case Advantage() | Disadvantage():
            return effect.does
        case Modifier():
            return signed(effect.amount)
        case Harder(d6=d6, amount=amount):
            terms = [f"+{d6}d6"] * bool(d6) + [signed(amount)] * bool(amount)
            return f"difficulty {' '.join(terms)}"
        case Swap():
            return f"{effect.skill} instead"
        case InPlaceOfSkill():
            return f"{effect.d6}d6 instead"
    return ""


def scope_of(effect: Effect) -> str:
    """The rolls that an effect applies to."""
    words = [f"on {', '.join(effect.on) or 'any roll'}"]
    words += [f"with {' and '.join(effect.needs)}"] * bool(effect.needs)
    words += [f"but not {' or '.join(effect.unless)}"] * bool(effect.unless)
    words += [f"when {effect.when}"] * bool(effect.when)
    return " ".join(words)


def in_brief(effect: Effect) -> str:
    """An item's effect on the dice, and on which rolls; empty if it has none."""
    if not (bonus := bonus_of(effect)):
        return ""
    lead = bonus if isinstance(effect, ExtraDice | Modifier) else f"{bonus} on"
    words = f"{lead} {', '.join(effect.on) or 'every roll'}"
    return f"{words} when {effect.when}" if effect.when else words
