"""Special abilities on the sheet and the status strip, and where each bonus comes from."""

from utopia_nb.core.effects import Effect
from utopia_nb.core.names import signed
from utopia_nb.games.utopia.abilities.false_identity import Identity
from utopia_nb.games.utopia.abilities.held import abilities as ability_sources
from utopia_nb.games.utopia.abilities.herb_pouch import plants
from utopia_nb.games.utopia.abilities.psychic_pool import UNBOUND, dice_left, spend_limit
from utopia_nb.games.utopia.checks import InPlaceOfSkill
from utopia_nb.games.utopia.effects import (
    Advantage,
    Disadvantage,
    ExtraDice,
    Harder,
    Modifier,
    Swap,
    sources,
    uses_left,
)
from utopia_nb.games.utopia.entries import Ability
from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.widgets.parts.tray import offered_rules
from utopia_nb.widgets.screen import Screen, environment, part


def _reserves(play: UtopiaPlay) -> dict[str, str]:
    """What is left this week of each ability that runs out."""
    left = {s.name: f"{uses_left(play, s)} of {s.uses}" for s in ability_sources(play) if s.uses}
    if UNBOUND in play.character.abilities:
        left[UNBOUND] = f"{dice_left(play)} of {play.character.psychic_pool}"
    return left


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


@part("card", game="utopia", order=10)
def abilities(screen: Screen) -> str:
    """Each ability, what it has left, and the way to its actions."""
    play = screen.play
    in_week = screen.view == "chapter" and screen.stage == "open"
    return screen.html(
        "utopia/abilities.html",
        character=play.character,
        abilities=[play.content.find(Ability, name) for name in play.character.abilities],
        reserves=_reserves(play),
        limit=spend_limit(play),
        plants=plants(play),
        identities=play.mine(Identity),
        actions=[rule for rule in offered_rules(screen) if in_week and rule.group == "Abilities"],
    )


@part("card", game="utopia", order=15)
def bonuses(screen: Screen) -> str:
    """Everything that changes the character's dice, under its source."""
    rows = [
        (source.name, bonus, _scope(effect))
        for source in sources(screen.play)
        for effect in source.effects
        if (bonus := bonus_of(effect))
    ]
    return screen.html("utopia/bonuses.html", rows=rows) if rows else ""


@part("status", game="utopia", order=20)
def reserves(screen: Screen) -> str:
    """The uses that abilities have left."""
    left = _reserves(screen.play)
    return screen.html("utopia/reserves.html", reserves=left) if left else ""


environment.globals.update(bonus_of=bonus_of, source_uses=uses_left)
