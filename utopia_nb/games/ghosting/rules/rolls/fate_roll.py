"""The roll: dice, then invokes from both sides until the player accepts the outcome."""

from dataclasses import dataclass, field
from typing import Any, Literal

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import match, plural, signed
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import CAMPAIGN, Count, Key, Note, Record, Sentence, Words
from utopia_nb.core.text.quotes import Quote
from utopia_nb.games.ghosting.rules.aspects.invoking import (
    Aspect,
    aspects_in_play,
    owe_for_invoke,
    own_aspect,
    pay_invoke,
    use_free_invoke,
)
from utopia_nb.games.ghosting.rules.characters.figures import Action, Character, Npc
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Stakes, stakes_of
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE, Outcome, fate_dice, outcome_of
from utopia_nb.games.ghosting.rules.scenes.options import Options

Faces = tuple[Literal[-1, 0, 1], ...]
Bonuses = tuple[tuple[int, Words], ...]
VERDICTS = {"fail": "failure", "tie": "tie", "success": "success", "style": "success with style"}
PLAIN = How()


class Roll(Note):
    """A roll as the story keeps it."""

    kind = "roll"
    action: Action
    task: Sentence = ""
    skill: Key
    dice: Faces
    bonuses: Bonuses = ()
    against_dice: Faces = ()
    against_bonuses: Bonuses = ()
    chance: float
    """The chance of 1 shift or more, before the dice."""
    invokes: tuple[Words, ...] = ()
    reroll_gain: int = 0
    """What throwing the dice again was bound to add on average."""
    costly: bool = False
    """The player took a cost in place of the failure."""

    @property
    def total(self) -> int:
        """The dice, the skill and every bonus."""
        return sum(self.dice) + sum(amount for amount, _ in self.bonuses)

    @property
    def expected(self) -> int:
        """The total on average dice, which come to 0, allowing for any rerolls."""
        return self.total - sum(self.dice) + self.reroll_gain

    @property
    def opposition(self) -> int:
        """What the total is measured against."""
        return sum(self.against_dice) + sum(amount for amount, _ in self.against_bonuses)

    @property
    def shifts(self) -> int:
        """The total less the opposition."""
        return self.total - self.opposition

    @property
    def outcome(self) -> Outcome:
        """'fail', 'tie', 'success' or 'style'."""
        return outcome_of(self.shifts)

    @property
    def success(self) -> bool:
        """Whether it made 1 shift or more."""
        return self.shifts > 0

    @property
    def achieved(self) -> bool:
        """Whether an overcome got what it was after, at a cost or not."""
        return self.shifts >= 0 or self.costly

    @property
    def verdict(self) -> str:
        """The outcome in words."""
        return "success at a cost" if self.costly else VERDICTS[self.outcome]

    @classmethod
    def columns(cls) -> list[str]:
        """What was rolled, and how it went."""
        rolled = ["action", "task", "skill", "dice", "total", "expected", "opposition", "shifts"]
        return [*rolled, "outcome", "chance", "success", "costly", "invokes"]


class GmPoints(Record):
    """What the opposition has spent of its fate point for each character this scene."""

    kind = CAMPAIGN
    gm_spent: Count = 0


def gm_points(play: GhostingPlay) -> int:
    """The fate points that the opposition has left."""
    return max(0, len(play.crew) - play.settings(GmPoints).gm_spent)


def spend_gm_point(play: GhostingPlay) -> None:
    """Use one of the opposition's fate points."""
    pool = play.settings(GmPoints)
    play.change(pool, gm_spent=pool.gm_spent + 1)


@dataclass
class Attempt:
    """A roll in progress."""

    play: GhostingPlay
    stakes: Stakes
    roll: Roll
    paid: list[str] = field(default_factory=list)
    """The aspects that have been invoked for a fate point, which works once a roll."""

    def revise(self, **fields: Any) -> None:
        """Change the roll and its line in the story."""
        text = _describe(self.roll.model_copy(update=fields))
        self.roll = self.play.change(self.roll, text=text, **fields)

    @property
    def roller(self) -> Character:
        """The character whose roll it is. An ally's or a device's is the acting character's."""
        figure = self.stakes.check.ours.figure
        return self.play.state.find(Character, figure.id if figure else "") or self.play.character

    @property
    def others(self) -> list[Character]:
        """The rest of the crew, who can invoke for the roller unless they are out."""
        return [each for each in self.play.crew if each.id != self.roller.id and not each.out]

    def aspects(self) -> list[Aspect]:
        """Every aspect that bears on the roll."""
        check = self.stakes.check
        return aspects_in_play(self.play, self.roller, check.ours.figure, check.theirs.figure)

    def payer(self, aspect: Aspect) -> Character | None:
        """Who would pay to invoke it: another for their own aspect, or the first with a point."""
        owners = [each for each in self.others if each.id == aspect.on]
        able = (each for each in owners or [self.roller, *self.others] if each.fate_points)
        return None if aspect.category == "boost" or aspect.id in self.paid else next(able, None)

    def worth(self, aspect: Aspect) -> int:
        """What invoking an aspect adds."""
        worth = self.stakes.check.worth
        return max((worth[tag] for tag in aspect.tags if tag in worth), default=2)

    def grade(self, shifts: int) -> int:
        """Rises whenever more shifts are a better result. In a hit, every shift counts."""
        action = self.stakes.check.action
        if (action == "attack" and shifts > 0) or (action == "defend" and shifts < 0):
            return shifts
        return max(-1, shifts) if shifts <= 0 else 1 + (shifts >= STYLE)


roll_resolved: Hook[[Attempt], None] = Hook()
"""Once the outcome is final, before the rule acts on it."""


def fate_roll(play: GhostingPlay, check: Check, how: How = PLAIN) -> Roll:
    """Make a roll and see it through every invoke."""
    stakes = stakes_of(play, check, how)
    play.foresee(stakes)
    for name in how.using:
        match(name, (each.source.name for each in stakes.offered), "stunt or gear for this roll")
    fields: dict[str, Any] = {
        "action": check.action,
        "task": _task(play, check),
        "skill": check.ours.skill,
        "dice": play.roll("fate", stakes.pool.sides),
        "bonuses": stakes.pool.bonuses,
        "against_dice": play.roll("opposition", stakes.against.sides),
        "against_bonuses": stakes.against.bonuses,
        "chance": round(stakes.chance, 6),
    }
    roll = play.note(Roll, text=_describe(Roll(id="", text="", **fields)), **fields)
    attempt = Attempt(play, stakes, roll)
    while _opposition_invokes(attempt) or _player_invokes(attempt):
        pass
    roll_resolved(attempt)
    return attempt.roll


def _task(play: GhostingPlay, check: Check) -> str:
    """An ally's or a device's overcome or advantage says whose it is."""
    actor = check.ours.figure
    if actor and actor.id != play.who and check.action in ("overcome", "create advantage"):
        return f"{check.task or check.action.capitalize()} ({actor.name})"
    return check.task


def _describe(roll: Roll) -> str:
    result = f"{roll.skill} {signed(roll.total)} v {signed(roll.opposition)}, {roll.verdict}"
    invoked = f", invoking {', '.join(roll.invokes)}" if roll.invokes else ""
    return f"{roll.task or roll.action.capitalize()}: {result}{invoked}"


def _opposition_invokes(attempt: Attempt) -> bool:
    """The kit's side invokes when that turns the outcome or deepens a hit."""
    play, roll, check = attempt.play, attempt.roll, attempt.stakes.check
    if not play.settings(Options).opposition_invokes:
        return False
    aspects, rival = attempt.aspects(), check.theirs.figure
    chosen = next(
        (a for a in aspects if a.hostile and (check.theirs.active or not a.severity)), None
    )
    if chosen and attempt.grade(roll.shifts - attempt.worth(chosen)) < attempt.grade(roll.shifts):
        use_free_invoke(play, chosen, hostile=True)
    elif (
        isinstance(rival, Npc)
        and check.action in ("attack", "defend")
        and gm_points(play)
        and roll.shifts == 1
    ):
        hurts = [a for a in aspects if a.severity and a.on != rival.id]
        theirs = [a for a in aspects if a.on == rival.id and a.category == "own"]
        chosen = next((a for a in (*hurts, *theirs) if a.id not in attempt.paid), None)
        if chosen is None:
            return False
        attempt.paid.append(chosen.id)
        owe_for_invoke(play, chosen)
        spend_gm_point(play)
    else:
        return False
    attempt.revise(against_bonuses=(*roll.against_bonuses, (attempt.worth(chosen), chosen.name)))
    play.remark(f"The opposition invokes {chosen.name}", "effect")
    return True


def _player_invokes(attempt: Attempt) -> bool:
    """Offer what would change the outcome. False once the player lets it stand."""
    play, roll, cost = attempt.play, attempt.roll, attempt.stakes.check.cost
    roller, others = attempt.roller, attempt.others
    everything = attempt.aspects() + [own_aspect(c, name) for c in others for name in c.own_aspects]
    usable: dict[str, Aspect] = {}
    for aspect in everything:
        if aspect.free or attempt.payer(aspect):
            usable.setdefault(Quote(f"invoke {aspect.name}"), aspect)
    # Another character's point adds to the roll, but never throws its dice again.
    rerolling = {n: a for n, a in usable.items() if a.free or attempt.payer(a) == roller}
    points = sum(each.fate_points for each in (roller, *others))
    payable = filter(attempt.payer, everything)
    reach = sum(attempt.worth(a) * a.free for a in everything)
    reach += sum(sorted(map(attempt.worth, payable), reverse=True)[:points])
    offers = []
    if attempt.grade(roll.shifts + reach) > attempt.grade(roll.shifts):
        offers = [_offer(attempt, name, a, _effect(attempt, a)) for name, a in usable.items()]
    if rerolling and (chance := _chance_of_better(attempt)):
        hint = f"Invoke for new dice: {percent(chance)} to do better."
        offers.append(Option(name="reroll", hint=hint))
    ask = "Does an aspect apply?" if offers else "What now?"
    if cost and roll.shifts < 0:
        offers.append(cost)
    offers.append(Option(name="accept", label=f"Accept: {_result(roll.action, roll.shifts)}"))
    score = f"{signed(roll.total)} against {signed(roll.opposition)}."
    answer = play.ask("invoke", f"{score} {ask}", offers)
    if answer == "reroll":
        offers = [_offer(attempt, name, aspect, "new dice") for name, aspect in rerolling.items()]
        cheapest = next(iter(rerolling))  # Those with free invokes come first.
        chosen = play.ask("reroll", "With which aspect?", offers, cheapest)
        _invoke(attempt, usable[chosen], reroll=True)
    elif answer in usable:
        _invoke(attempt, usable[answer], reroll=False)
    elif answer != "accept":
        attempt.revise(costly=True)
    return answer == "reroll" or answer in usable


def _offer(attempt: Attempt, name: str, aspect: Aspect, effect: str) -> Option:
    price = "free"
    if not aspect.free and (payer := attempt.payer(aspect)):
        price = "1 fate point" if payer.id == attempt.play.who else f"{payer.name}'s fate point"
    return Option(name=name, label=aspect.name, hint=f"{price}: {effect}")


def _result(action: Action, shifts: int) -> str:
    if action == "attack" and shifts > 0:
        return f"a hit of {plural(shifts, 'shift')}"
    if action == "defend" and shifts < 0:
        return f"beaten by {-shifts}"
    return VERDICTS[outcome_of(shifts)]


def _effect(attempt: Attempt, aspect: Aspect) -> str:
    before, worth = attempt.roll.shifts, attempt.worth(aspect)
    if attempt.grade(before + worth) == attempt.grade(before):
        return f"+{worth}, not enough alone"
    return f"+{worth}, {_result(attempt.roll.action, before + worth)}"


def _chance_of_better(attempt: Attempt) -> float:
    roll = attempt.roll
    without, now = roll.shifts - sum(roll.dice), attempt.grade(roll.shifts)
    enough = (total for total in range(-4, 5) if attempt.grade(without + total) > now)
    return fate_dice().distribution().above(next(enough, 5) - 1)


def _invoke(attempt: Attempt, aspect: Aspect, *, reroll: bool) -> None:
    play, roll, payer = attempt.play, attempt.roll, attempt.payer(aspect)
    if not aspect.free:
        attempt.paid.append(aspect.id)
        if payer and payer != attempt.roller:
            play.remark(f"{payer.name} spends a fate point to help", "effect")
        if (rival := attempt.stakes.check.theirs.figure) and aspect.on == rival.id:
            owe_for_invoke(play, aspect)
    pay_invoke(play, aspect, payer)
    if reroll:
        dice = tuple(play.roll("fate", fate_dice().sides))
        invokes = (*roll.invokes, f"{aspect.name} (reroll)")
        attempt.revise(dice=dice, invokes=invokes, reroll_gain=roll.reroll_gain - sum(roll.dice))
    else:
        bonuses = (*roll.bonuses, (attempt.worth(aspect), aspect.name))
        attempt.revise(bonuses=bonuses, invokes=(*roll.invokes, aspect.name))
