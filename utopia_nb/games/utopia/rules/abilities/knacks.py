"""The abilities that take one step: Meditation, Monetize and Uncover the Clues."""

from typing import Annotated

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.names import spelling
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name, Record
from utopia_nb.games.utopia.rules.abilities.held import holds, use_ability
from utopia_nb.games.utopia.rules.actions.earning import payout
from utopia_nb.games.utopia.rules.characters.money import gain, gain_bravado
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger
from utopia_nb.games.utopia.rules.rolls.effects import (
    Advantage,
    Condition,
    effects_on,
    has_condition,
)
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, roll_resolved, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable

MEDITATION = "Meditation"
MONETIZE = "Monetize"
STILLNESS = "Stillness"


@solvable
class EarnsBravado(Effect):
    """A roll that succeeds on the dice earns 1 bravado."""

    does: str = "earn bravado"


class Monetized(Record):
    """An opportunity that has paid out. It is looked up by id."""

    kind = "monetized"
    id_from_words = True


@rule("Abilities", title=MEDITATION, offered=holds(MEDITATION))
def meditate(play: UtopiaPlay) -> None:
    """Take 10 still minutes, for advantage on your next skill roll."""
    name = play.character.name
    still = has_condition(play, STILLNESS)
    play.require(not still, f"{name} has not rolled since they last meditated.")
    use_ability(play, MEDITATION)
    text = "Advantage on the next skill roll."
    play.create(Condition, name=STILLNESS, until="used", effects=[Advantage()], text=text)
    play.remark(f"{name} meditates.")


@rule("Abilities", offered=holds(MONETIZE))
def monetize(
    play: UtopiaPlay,
    opportunity: Annotated[Name, Input("The angle", hint="a crate of real coffee")],
    *,
    how: How,
) -> None:
    """Turn an opportunity into 1d6 resources for each level of bartering. Each pays once."""
    use_ability(play, MONETIZE)
    mark = f"monetized-{fingerprint(play.who, spelling(opportunity))}"
    play.require(not play.state.find(Monetized, mark), f"{opportunity!r} has already paid out.")
    check = Check(MONETIZE, "bartering", against_danger(play), opportunity, {"pays"})
    roll = skill_roll(play, check, how)
    if roll.success:
        play.create(Monetized, id=mark)
        gain(play, payout(play, roll, play.character.skills["bartering"]), MONETIZE)


@roll_resolved.at(0)
@solvable
def _earn_bravado(attempt: Attempt) -> None:
    if attempt.roll.earned and not attempt.check.proxy:
        for each in effects_on(attempt.play, EarnsBravado, attempt.stakes.tags):
            gain_bravado(attempt.play, each.source.name)
