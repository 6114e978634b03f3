"""Crits and complications in a fight, and the edges that they leave."""

from utopia_nb.core.content.effects import Effect
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.conflict.harm import pick_foe, shift_difficulty
from utopia_nb.games.utopia.rules.conflict.records import Foe, current, ranked, standing
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Move
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, Condition, Modifier
from utopia_nb.story.oracle.complications import owe_complication

CRUSHING_BLOW = 2


def grant(play: UtopiaPlay, name: str, text: str, effect: Effect) -> None:
    """Give an effect that lasts until it is used or the fight ends."""
    effect = effect.model_copy(update={"needs": (*effect.needs, "conflict")})
    play.create(Condition, name=name, text=text, until="used", effects=(effect,))
    play.remark(f"{name}: {text}", "effect")


def which_foe(play: UtopiaPlay, question: str) -> Foe:
    """Ask for one of the standing foes, suggesting the hardest."""
    number = current(play).round
    hardest_first = ranked(play, hardest_first=True)
    return pick_foe(
        play, question, {f.id: f"Difficulty {f.rating(number)}." for f in hardest_first}
    )


def crits(play: UtopiaPlay) -> list[Move]:
    """What a crit offers in a fight, besides Flourish."""

    def crush() -> None:
        foe = which_foe(play, "Who takes the crushing blow?")
        shift_difficulty(play, foe, -CRUSHING_BLOW, "crushing blow")

    crushing = Move(Option(name="crushing blow", hint="Their difficulty drops by 2."), crush)
    upper_hand = Move(
        Option(name="upper hand", hint="Advantage on your next roll."),
        lambda: grant(play, "Upper hand", "advantage on the next roll", Advantage()),
    )
    return [crushing, upper_hand] if standing(play) else [upper_hand]


def fumble(play: UtopiaPlay) -> None:
    """Take 1d6 off the next roll."""
    lost = play.sum("fumble", 1)
    grant(play, "Fumble", f"−{lost} on the next roll", Modifier(amount=-lost))


def reinforce(play: UtopiaPlay) -> None:
    """Add 1d6 to a foe's difficulty."""
    foe = which_foe(play, "Who is reinforced?")
    shift_difficulty(play, foe, play.sum("foe", 1), "reinforcements")


def owe(play: UtopiaPlay, name: str) -> None:
    """Leave a complication to the story."""
    owe_complication(play, f"{name}, week {play.chapter}")
