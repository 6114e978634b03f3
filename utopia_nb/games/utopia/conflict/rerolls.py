"""Weapon upgrades that reroll an attack's dice."""

from utopia_nb.core.effects import Sourced, gather, in_force
from utopia_nb.core.prompts import Option
from utopia_nb.games.utopia.conflict.effects import (
    Reroll,
)
from utopia_nb.games.utopia.effects import sources
from utopia_nb.games.utopia.rolls import Attempt, dice_landed


@dice_landed.join
def _rerolls(attempt: Attempt) -> None:
    if "attack" not in attempt.stakes.tags:
        return
    for each in in_force(gather(sources(attempt.play), Reroll, attempt.stakes.tags), ()):
        dice = attempt.roll.dice
        places = [n for n, (_, face, _) in enumerate(dice) if face <= each.effect.up_to]
        places = places or _pick_rerolls(attempt, each)
        if places:
            faces = attempt.play.roll("reroll", [dice[n][0] for n in places])
            new = dict(zip(places, faces, strict=True))
            attempt.revise(
                dice=tuple((s, new.get(n, f), why) for n, (s, f, why) in enumerate(dice))
            )
            changes = ", ".join(f"{dice[n][1]} → {face}" for n, face in new.items())
            attempt.play.remark(f"{each.source.name}: {changes}", "effect")


def _pick_rerolls(attempt: Attempt, offer: Sourced[Reroll]) -> list[int]:
    roll = attempt.roll
    gain = {n: (sides + 1) / 2 - face for n, (sides, face, _) in enumerate(roll.dice)}
    worst = sorted((n for n in gain if gain[n] > 0), key=lambda n: -gain[n])[: offer.effect.dice]
    choices = {f"reroll {count}": worst[:count] for count in range(len(worst), 0, -1)}
    offers = [
        Option(
            name=name,
            label="Reroll " + " and ".join(f"the {roll.dice[n][1]}" for n in places),
            hint=f"{sum(gain[n] for n in places):+g} on average; the new faces stand.",
        )
        for name, places in choices.items()
    ]
    question = f"{offer.source.name}: {roll.total} v {roll.difficulty}. Reroll?"
    chosen = attempt.play.ask("reroll", question, [*offers, Option(name="keep")])
    return sorted(choices.get(chosen, []))
