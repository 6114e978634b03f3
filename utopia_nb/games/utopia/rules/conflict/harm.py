"""Wounds landing on either side of a fight."""

from collections.abc import Iterable, Sequence

from utopia_nb.core.content.effects import Sourced
from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import plural, signed
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.utopia.rules.characters.character import Severity, Wound
from utopia_nb.games.utopia.rules.characters.wounds import (
    Ignore,
    ignored,
    severity_of,
    tags_of,
    take_wound,
)
from utopia_nb.games.utopia.rules.conflict.blows import is_down, marked
from utopia_nb.games.utopia.rules.conflict.drones import damage_drone, worn
from utopia_nb.games.utopia.rules.conflict.effects import Armor, PoweredArmor, Protection
from utopia_nb.games.utopia.rules.conflict.records import (
    Foe,
    Mark,
    current,
    fight_of,
    fighter_of,
    in_combat,
    me,
    update,
)
from utopia_nb.games.utopia.rules.gear.items import readied
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook

wounded_by: Hook[[UtopiaPlay, Foe, Wound], None] = RoundHook()
"""After the acting character takes a wound from a foe."""


def suffer(play: UtopiaPlay, margin: int, cause: str, tags: Iterable[str]) -> Wound | None:
    """Take the wound for losing by a margin, after any defensive dice."""
    fight, fighter = fight_of(play), fighter_of(play)
    track = fight.track if fight else "body"
    suits = protection(play, PoweredArmor) if track == "body" else []
    if suits and margin > 0:
        margin = soak(play, margin, suits[0].effect.d6, suits[0].source.name)
    while margin > 0 and _spends_a_die(play, margin):
        margin = soak(play, margin, 1, "Defensive die")
    severity = severity_of(margin)
    if severity is None:
        return None
    wound = Wound(severity=severity, track=track)
    if not (fighter and fighter.piloting):
        return take_wound(play, wound, cause, tags)
    guards = worn(play, Ignore, tags_of(wound, tags))
    return None if ignored(play, wound, guards) else damage_drone(play, wound)


def protection(play: UtopiaPlay, kind: type[Protection]) -> list[Sourced[Protection]]:
    """The armor of one kind, among all that is worn."""
    return [each for each in worn(play, Protection) if isinstance(each.effect, kind)]


def gain_defensive_dice(play: UtopiaPlay, count: int, why: str) -> None:
    """Add to the character's defensive dice for this fight."""
    update(play, defensive_dice=me(play).defensive_dice + count)
    play.remark(f"+{count} defensive {'die' if count == 1 else 'dice'} ({why})", "effect")


@readied.join
def count_armor(play: UtopiaPlay) -> None:
    """Gain the dice of what is worn in a combat, less those that its like has given already."""
    for each in protection(play, Armor) if in_combat(play) else ():
        given, group = me(play).armor_dice, each.source.group or each.source.name
        if (new := each.effect.d6 - given.get(group, 0)) > 0:
            gain_defensive_dice(play, new, each.source.name)
            with play.skippable_on_resume():
                update(play, armor_dice=given | {group: each.effect.d6})


def soak(play: UtopiaPlay, margin: int, count: int, source: str) -> int:
    """Roll defensive dice, and return what is left of a margin."""
    rolled = play.sum("defense", count)
    left = max(0, margin - rolled)
    play.remark(f"{source}: {margin} − {rolled} leaves {left}", "effect")
    return left


def _spends_a_die(play: UtopiaPlay, margin: int) -> bool:
    fighter, severity = fighter_of(play), severity_of(margin)
    if fighter is None or not fighter.defensive_dice:
        return False
    after = [severity_of(margin - face) for face in range(1, 7)]
    chances = [
        f"{percent(after.count(each) / 6)} {each or 'no wound'}"
        for each in dict.fromkeys(reversed(after))
    ]
    hint = f"{fighter.defensive_dice} left: {', '.join(chances)}."
    offers = [
        Option(name="defend", label="Roll a defensive die", hint=hint),
        Option(name="take it"),
    ]
    question = f"{play.character.name} is {margin} short: a {severity} wound."
    if play.ask("defend", question, offers) != "defend":
        return False
    update(play, defensive_dice=fighter.defensive_dice - 1)
    return True


def through_armor(play: UtopiaPlay, foe: Foe, margin: int) -> int:
    """What a foe's powered armor leaves of a hit's margin."""
    if not (foe.armor and current(play).combat):
        return margin
    return soak(play, margin, foe.armor, f"Powered armor ({foe.name})")


def wound_foe(
    play: UtopiaPlay, foe: Foe, dealt: Sequence[Severity], cause: str = "", *, lethal: bool = True
) -> None:
    """Mark the wounds of one attack on a foe, who falls at a debilitating one."""
    foe, fight = play.state.get(Foe, foe.id), current(play)
    if foe.out or not dealt:
        return
    wounds = marked(foe.wounds, dealt, fight.track)
    landed = [wound.severity for wound in wounds[len(foe.wounds) :]]
    notes = [cause, "cascaded" if landed != list(dealt[: len(landed)]) else ""]
    why = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    play.change(foe, wounds=wounds)
    noun = "wounds" if len(landed) > 1 else "wound"
    play.remark(f"{foe.name}: {' and '.join(landed)} {noun}{why}", "effect")
    if is_down(wounds):
        fate = "down" if lethal else "out cold for 8 hours"
        take_out(play, foe, fate if fight.combat else "shaken")


def take_out(play: UtopiaPlay, foe: Foe, fate: str) -> None:
    """Put a foe out of the fight."""
    if not play.state.get(Foe, foe.id).out:
        play.change(foe, out=fate, out_since=current(play).round)
        play.remark(f"Out of the fight: {foe.name}, {fate}.")


def mark_foe(play: UtopiaPlay, foe: Foe, mark: Mark, *, stacks: bool = False) -> None:
    """Put a mark on a foe, in place of any of its name unless it stacks."""
    foe = play.state.get(Foe, foe.id)
    kept = [each for each in foe.marks if stacks or each.name != mark.name]
    play.change(foe, marks=(*kept, mark))
    change = f", difficulty {signed(mark.amount)}" if mark.amount else ""
    span = f" for {plural(mark.last - mark.first + 1, 'round')}" if mark.last else ""
    play.remark(f"{foe.name}: {mark.name}{change}{span}", "effect")


def shift_difficulty(play: UtopiaPlay, foe: Foe, amount: int, why: str) -> None:
    """Move a foe's difficulty from the next round to the end of the fight."""
    mark_foe(play, foe, Mark(name=why, amount=amount, first=current(play).round + 1), stacks=True)


def pick_foe(play: UtopiaPlay, question: str, among: dict[str, str]) -> Foe:
    """Ask which foe, given a hint for each id. The first is suggested."""
    found = {foe.name: foe for foe in (play.state.get(Foe, each) for each in among)}
    offers = [Option(name=name, hint=among[foe.id]) for name, foe in found.items()]
    return found[play.ask("foe", question, offers, offers[0].name)]
