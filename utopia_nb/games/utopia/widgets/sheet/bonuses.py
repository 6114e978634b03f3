"""What effects do to the dice, in words, and the sheet's card that lists them."""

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
    sources,
    uses_left,
)
from utopia_nb.widgets.parts import part
from utopia_nb.widgets.screen import Screen, environment


def bonus_of(effect: Effect) -> str:
    """What an effect does to a skill roll's dice, in a few words; empty if it does nothing."""
    match effect:
        case ExtraDice():
            return f"+{effect.d6}d6"
        case Advantage() | Disadvantage():
            return effect.does
        case Modifier():
            return signed(effect.amount)
        case Harder():
            terms = [
                f"+{effect.d6}d6" * bool(effect.d6),
                signed(effect.amount) * bool(effect.amount),
            ]
            return f"difficulty {' '.join(filter(None, terms))}"
        case Swap():
            return f"{effect.skill} instead"
        case InPlaceOfSkill():
            return f"{effect.d6}d6 instead"
    return ""


def _scope(effect: Effect) -> str:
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


@part("card", order=15)
def bonuses(screen: Screen) -> str:
    """Everything that changes the character's dice, under its source."""
    rows = [
        (source.name, bonus, _scope(effect))
        for source in sources(screen.play)
        for effect in source.effects
        if (bonus := bonus_of(effect))
    ]
    return screen.html("utopia/widgets/sheet/bonuses.html", rows=rows) if rows else ""


environment.globals.update(bonus_of=bonus_of, source_uses=uses_left)
