"""Weapon upgrades that reroll an attack's dice. Of each kind, only the best counts."""

from typing import Literal

from utopia_nb.core.content.effects import in_force
from utopia_nb.core.dice.rerolls import Rerolls, gain, worst_first
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.conflict.effects import Reroll
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.checks import Stakes, staking
from utopia_nb.games.utopia.rules.rolls.effects import effects_on
from utopia_nb.games.utopia.rules.rolls.skill_roll import Attempt, dice_landed
from utopia_nb.games.utopia.rules.rolls.solvable import solvable


def _best(play: UtopiaPlay, stakes: Stakes, kind: Literal["up_to", "dice"]) -> tuple[int, str]:
    """The largest number of this kind, and the upgrade that has it."""
    found = in_force(effects_on(play, Reroll, stakes.tags), ())
    return max(((getattr(each.effect, kind), each.source.name) for each in found), default=(0, ""))


@staking.at(0)
@solvable
def _allow_for_rerolls(play: UtopiaPlay, stakes: Stakes) -> None:
    if "attack" in stakes.tags:
        stakes.pool.rerolls = Rerolls(
            _best(play, stakes, "up_to")[0], _best(play, stakes, "dice")[0]
        )


@dice_landed.join
@solvable
def _rerolls(attempt: Attempt) -> None:
    play, stakes = attempt.play, attempt.stakes
    up_to, worst = stakes.pool.rerolls
    if up_to:
        low = [n for n, (_, face, _) in enumerate(attempt.roll.dice) if face <= up_to]
        _throw_again(attempt, low, _best(play, stakes, "up_to")[1])
    if worst:
        name = _best(play, stakes, "dice")[1]
        _throw_again(attempt, _pick(attempt, worst, name), name)


def _throw_again(attempt: Attempt, places: list[int], name: str) -> None:
    if not places:
        return
    dice = attempt.roll.dice
    faces = attempt.play.roll("reroll", [dice[n][0] for n in places])
    new = dict(zip(places, faces, strict=True))
    attempt.revise(
        dice=tuple((s, new.get(n, f), why) for n, (s, f, why) in enumerate(dice)),
        reroll_gain=attempt.roll.reroll_gain + sum(gain(*dice[n][:2]) for n in places),
    )
    changes = ", ".join(f"{dice[n][1]} → {face}" for n, face in new.items())
    attempt.play.remark(f"{name}: {changes}", "effect")


def _pick(attempt: Attempt, most: int, name: str) -> list[int]:
    """Ask which dice to reroll. It costs nothing, so the suggestion is what the odds assume."""
    roll = attempt.roll
    dice = [(sides, face) for sides, face, _ in roll.dice]
    worst = worst_first(dice)[:most]
    choices = {f"reroll {count}": worst[:count] for count in range(len(worst), 0, -1)}
    offers = [
        Option(
            name=choice,
            label="Reroll " + " and ".join(f"the {dice[n][1]}" for n in places),
            hint=f"{sum(gain(*dice[n]) for n in places):+g} on average; the new faces stand.",
        )
        for choice, places in choices.items()
    ]
    offers.append(Option(name="keep"))
    question = f"{name}: {roll.total} v {roll.difficulty}. Reroll?"
    return sorted(choices.get(attempt.play.ask("reroll", question, offers, offers[0].name), []))
