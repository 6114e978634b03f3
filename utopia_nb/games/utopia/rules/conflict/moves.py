"""A round's action: what every move shares, and the moves that do not attack."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Literal

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.characters.character import Severity, Wound
from utopia_nb.games.utopia.rules.characters.wounds import wound_taken
from utopia_nb.games.utopia.rules.conflict.crits import grant, owe
from utopia_nb.games.utopia.rules.conflict.defenses import complicate, conflict_check
from utopia_nb.games.utopia.rules.conflict.fights import (
    Round,
    advance,
    first_of,
    is_out,
    leave,
    this_round,
)
from utopia_nb.games.utopia.rules.conflict.harm import gain_defensive_dice, suffer, wounded_by
from utopia_nb.games.utopia.rules.conflict.records import (
    Exchange,
    Fight,
    Foe,
    Heading,
    current,
    fighter_of,
    me,
    ranked,
    standing,
    update,
)
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, Skill, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import Advantage
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, Roll, skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook, solvable

COVER_DICE = 2
OPENING_DIFFICULTY = 14
WITH_WORDS = {"Attack": "Argue", "Take Cover": "Deflect", "Dash": "Retreat or pursue"}
"""What moves are called in a confrontation."""

cover_taken: Hook[[UtopiaPlay], None] = RoundHook()
"""After Take Cover and its wound, if the character is still standing."""
move_made: Hook[[UtopiaPlay], None] = RoundHook()
"""After any move, if the character is still in the fight."""


@dataclass
class Turn:
    """A move in progress."""

    play: UtopiaPlay
    fight: Fight
    facing: list[Foe]
    """The foes as they stood when it began."""
    dealt: list[Severity] = field(default_factory=list)
    taken: list[Severity] = field(default_factory=list)
    margins: dict[str, int] = field(default_factory=dict)
    """By how much the roll beat each foe, by id."""
    doomed: bool = False
    """The roll failed whatever its dice, so a margin of 0 is no tie."""

    def roll(self, check: Check, how: How) -> Roll:
        """Make the move's roll, and compare it with every foe."""
        ratings = (foe.rating(self.fight.round) for foe in threats(self.play, self.facing))
        check.harder = max(0, max(ratings, default=0) - check.against.modifier)
        roll = skill_roll(self.play, check, how)
        self.doomed = roll.doomed
        # Whatever moved the one difficulty that was rolled against moves them all.
        offset = roll.difficulty - check.against.modifier
        for foe in self.facing:
            margin = roll.total - max(0, foe.rating(self.fight.round) + offset)
            # Where ties succeed, a tie is the narrowest of hits.
            margin = margin or int(roll.ties_succeed)
            self.margins[foe.id] = min(0, margin) if roll.doomed else margin
        return roll

    def take_the_worst(self) -> None:
        """Suffer one wound, from the most dangerous foe that the roll fell short of."""
        play = self.play
        beaten_by = [foe for foe in threats(play, self.facing) if self.margins[foe.id] < 0]
        if not beaten_by:
            if not (self.doomed or any(self.margins.values())):
                play.remark("A tie: no wound", "effect")
            return
        foe = min(beaten_by, key=lambda each: self.margins[each.id])
        tags = {*self.fight.tags, "attack", foe.armed}
        if wound := suffer(play, -self.margins[foe.id], foe.name, tags):
            self.taken.append(wound.severity)
            if not me(play).piloting:
                wounded_by(play, foe, wound)


def threats(play: UtopiaPlay, among: list[Foe]) -> list[Foe]:
    """The foes who can wound the acting character this round."""
    fight = current(play)
    number = fight.round
    if me(play).ambush == number:
        return []
    return [
        foe
        for foe in among
        if not foe.suffers("stunned", number)
        and not (foe.suffers("raging", number) and len(among) > 1)
        and not (foe.armed == "ranged" and fight.screened)
    ]


def move_check(play: UtopiaPlay, action: str, skill: str, foe: Foe | None = None) -> Check:
    """The roll for a move, against one foe or else the hardest. A read-only play will do."""
    number, fighter = current(play).round, me(play)
    foe = foe or first_of(ranked(play, hardest_first=True))
    check = conflict_check(play, action, skill, Pool().plus(foe.rating(number), foe.name))
    check.tags.add("move")
    check.task = "" if current(play).combat else WITH_WORDS.get(action, "")
    if fighter.ambush == number:
        check.tags.add("ambush")
        check.advantages.append("ambush")
    if fighter.distracted == number:
        check.disadvantages.append("busy with the defenses")
    return check


def evasion_check(play: UtopiaPlay, action: str) -> Check:
    """The roll for Take Cover or Look for an Opening."""
    return move_check(play, action, "dodge" if current(play).combat else "deception")


def dash_check(play: UtopiaPlay, skill: str = "") -> Check:
    """The roll for Dash. In a confrontation it uses the better of two skills by default."""
    allowed = ["athletics"] if current(play).combat else ["persuasion", "deception"]
    return move_check(play, "Dash", skill or play.character.best_at(allowed))


@contextmanager
def turn_in(play: UtopiaPlay, number: int | None) -> Iterator[Turn]:
    """Play one character's move, and whatever follows it up to their next."""
    fight, name = this_round(play, number), play.character.name
    line = play.note(Exchange, text=f"Round {fight.round}", round=fight.round)
    update(play, acted=fight.round, hurt=False)
    turn = Turn(play, fight, standing(play))
    yield turn
    if fighter := fighter_of(play):
        update(play, unhurt=0 if fighter.hurt else fighter.unhurt + 1)
        move_made(play)
    play.change(line, dealt=turn.dealt, taken=turn.taken)
    advance(play, fight)
    if not fighter_of(play):
        play.change(line, result=play.state.get(Heading, fight.heading).results[name])


@wound_taken.join
@solvable
def _end_the_streak(play: UtopiaPlay, _: Wound) -> None:
    if fighter_of(play):
        update(play, hurt=True, unhurt=0)


def _exchange(turn: Turn, check: Check, how: How) -> None:
    """A move that deals no wound: its roll, the wound for failing, and its complication."""
    turn.roll(check, how)
    turn.take_the_worst()
    complicate(turn.play)


@rule(title="Take Cover", tags=[UNDER])
def take_cover(play: UtopiaPlay, round: Round = None, *, how: How) -> None:
    """Gain 2 defensive dice, which can soften this very roll if it fails."""
    with turn_in(play, round) as turn:
        gain_defensive_dice(play, COVER_DICE, "cover")
        _exchange(turn, evasion_check(play, "Take Cover"), how)
        if not is_out(play):
            cover_taken(play)


@rule(title="Look for an Opening", tags=[UNDER])
def look_for_an_opening(play: UtopiaPlay, round: Round = None, *, how: How) -> None:
    """Evade, then roll investigation against 14 for advantage on your next move."""
    with turn_in(play, round) as turn:
        _exchange(turn, evasion_check(play, "Look for an Opening"), how)
        if not is_out(play):
            against = fixed_difficulty(OPENING_DIFFICULTY)
            check = conflict_check(play, "Spot the Opening", "investigation", against)
            if skill_roll(
                play, check, How(knowledge=how.knowledge) if how.knowledge else PLAIN
            ).success:
                grant(play, "Opening", "advantage on the next move", Advantage(needs=("move",)))
            complicate(play)


@rule(tags=[UNDER])
def dash(
    play: UtopiaPlay,
    round: Round = None,
    *,
    to: Annotated[Literal["flee", "pursue", "reposition"], Input("To")] = "flee",
    skill: Annotated[Literal["", "persuasion", "deception"], Input("Skill")] = "",
    how: How,
) -> None:
    """Get away, give chase or cross open ground. It must beat every foe."""
    with turn_in(play, round) as turn:
        play.require(not (skill and turn.fight.combat), "In combat, a Dash rolls athletics.")
        check = dash_check(play, skill)
        check.tags.add(to)
        if check.task:
            check.task = "Retreat" if to == "flee" else to.capitalize()
        roll = turn.roll(check, how)
        if roll.success and to == "flee":
            if me(play).complication:
                owe(play, turn.fight.name)
            leave(play, "fled")
        else:
            turn.take_the_worst()
            complicate(play)


@rule(title="Other move", tags=[UNDER])
def other_move(
    play: UtopiaPlay,
    round: Round = None,
    task: Annotated[Line, Input("To do what", hint="kick the table over")] = "",
    *,
    skill: Skill,
    how: How,
) -> None:
    """Try anything else, with the skill that fits. Failing brings a wound."""
    with turn_in(play, round) as turn:
        check = move_check(play, "Other move", skill)
        check.task = task
        _exchange(turn, check, how)
