"""The skill roll: the dice, then a second chance or a crit, then any complication."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from utopia_nb.core.dice.pool import Pool, percent
from utopia_nb.core.names import fold
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Key, Note, Sentence, Words
from utopia_nb.games.utopia.rules.characters.money import gain_bravado
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import advance_challenge, enter_challenge
from utopia_nb.games.utopia.rules.rolls.checks import (
    Called,
    Check,
    How,
    Move,
    Stakes,
    against_danger,
    called_difficulty,
    stakes_of,
)
from utopia_nb.games.utopia.rules.rolls.effects import pay_for
from utopia_nb.games.utopia.rules.rolls.setbacks import as_retry, remember
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook
from utopia_nb.games.utopia.rules.table.house_rules import HouseRules
from utopia_nb.games.utopia.rules.week.danger import push_refusal
from utopia_nb.story.oracle.complications import owe_complication

Thrown = tuple[tuple[int, int, Words], ...]
"""Each die as its sides, its face and its source."""


class Roll(Note):
    """A skill roll as the story keeps it."""

    kind = "roll"
    action: Key
    skill: Key
    task: Sentence = ""
    dice: Thrown
    modifier: int = 0
    against: Thrown = ()
    difficulty: int
    chance: float
    """The chance of success before the dice."""
    doomed: bool = False
    jammed: bool = False
    """It was doomed by gear that failed, not by a shaken character."""
    pushed: bool = False
    ties_succeed: bool = False
    unopposed: bool = False
    """It has no difficulty: only its total matters."""
    second_try: Key = ""
    """What allowed the first dice to be thrown out."""
    reroll_gain: float = 0
    """What throwing dice again was bound to add on average."""
    crits: tuple[Key, ...] = ()
    """The benefits that its 10s bought."""
    complication: bool = False

    @property
    def crit(self) -> str:
        """The crit's benefit, or with a house rule several."""
        return " and ".join(self.crits)

    @property
    def d10(self) -> tuple[int, ...]:
        """The faces of the pool's d10s."""
        return tuple(face for sides, face, _ in self.dice if sides == 10)

    @property
    def d6(self) -> tuple[int, ...]:
        """The faces of the pool's d6s, bravado included."""
        return tuple(face for sides, face, _ in self.dice if sides == 6)

    @property
    def total(self) -> int:
        """The pool's total, which is never below 0."""
        return max(0, sum(face for _, face, _ in self.dice) + self.modifier)

    @property
    def expected(self) -> float:
        """What these dice and modifiers come to on average, allowing for any rerolls."""
        return sum(sides + 1 for sides, _, _ in self.dice) / 2 + self.modifier + self.reroll_gain

    @property
    def margin(self) -> int:
        """The total less the difficulty. A pushed roll has none; a doomed one at best ties."""
        margin = self.total - self.difficulty
        return 0 if self.pushed else min(0, margin) if self.doomed else margin

    @property
    def earned(self) -> bool:
        """Whether the dice themselves succeeded."""
        tie_counts = self.ties_succeed or self.unopposed
        return not self.pushed and not self.doomed and self.margin + tie_counts > 0

    @property
    def success(self) -> bool:
        """Whether the dice succeeded or it was pushed."""
        return self.pushed or self.earned

    @property
    def verdict(self) -> str:
        """'success', 'pushed' or 'failure'."""
        return "pushed" if self.pushed else "success" if self.success else "failure"

    @classmethod
    def columns(cls) -> list[str]:
        """What was rolled, and how it went."""
        rolled = ["action", "task", "skill", "d10", "d6", "total", "expected", "difficulty"]
        return [*rolled, "margin", "chance", "success", "pushed", "crit", "complication"]


@dataclass
class Attempt:
    """A skill roll in progress, as the hooks below see it."""

    play: UtopiaPlay
    check: Check
    stakes: Stakes
    roll: Roll
    settled: bool = False
    """The player has accepted a failure."""
    detour: bool = False

    def revise(self, **fields: Any) -> None:
        """Change the roll and its line in the story."""
        byline = self.roll.text.removesuffix(_describe(self.roll))
        text = byline + _describe(self.roll.model_copy(update=fields))
        self.roll = self.play.change(self.roll, text=text, **fields)


dice_landed: Hook[[Attempt], None] = RoundHook()
"""Before the result counts: where rerolls happen."""
rescuing: Hook[[Attempt], Iterable[Move]] = RoundHook()
"""What can be done about a failure."""
succeeded: Hook[[Attempt], None] = RoundHook()
"""Once the dice have succeeded, before any crit."""
complicating: Hook[[Attempt], Iterable[Move]] = RoundHook()
"""What the player may suffer in place of the usual complication."""
roll_resolved: Hook[[Attempt], None] = RoundHook()

PLAIN = How()
MOST_DECLARED = 5
# For actions whose task is a bare thing, which alone would not say what was rolled for.
_LEAD_INS = {"Search": "Search for ", "Barter": "Barter for ", "Find Another Way": "Another way: "}


def skill_roll(play: UtopiaPlay, check: Check, how: How = PLAIN) -> Roll:
    """Make a skill roll and see it through every choice that follows."""
    check = as_retry(play, check)
    stakes = stakes_of(play, check, how)
    challenge = enter_challenge(play, how.challenge, stakes.skill) if how.challenge else None
    stakes.challenge = challenge
    stakes.pushable = check.planned and not stakes.doomed and not push_refusal(play)
    play.foresee(stakes)
    # After the preview, which may still hold a chip that was ticked for another skill.
    _refuse_misfits(play, check, how, stakes)
    if how is PLAIN and (declared := declare_bravado(play, stakes)):
        how = How(bravado=declared)
        stakes = stakes_of(play, check, how)
    if called_difficulty(play, check):
        play.change(play.settings(Called), called_difficulty=None)

    attempt = Attempt(play, check, stakes, _throw_both(play, check, stakes))
    play.update(bravado=max(0, play.character.bravado - how.bravado))
    pay_for(play, stakes.used)
    dice_landed(attempt)
    while not attempt.roll.success and not attempt.settled and not stakes.doomed:
        _offer_rescues(attempt)
    if stakes.doomed and attempt.roll.total >= attempt.roll.difficulty and not attempt.roll.jammed:
        with play.skippable_on_resume():
            play.remark("Shaken: the roll fails whatever the dice say", "effect")
    if attempt.roll.earned:
        succeeded(attempt)
        _crits(attempt)
    if attempt.roll.pushed or stakes.complicated or 1 in attempt.roll.d10:
        attempt.revise(complication=True)

    roll = attempt.roll
    due = roll.complication and not _complicate(attempt)
    if challenge:
        advance_challenge(play, challenge, success=roll.success, complication=due)
    elif due:
        owe_complication(play, f"{check.task or check.action}, week {play.chapter}")
    remember(play, attempt.check, success=attempt.roll.success)
    roll_resolved(attempt)
    if attempt.detour:
        another_way(play, check.task)
    return attempt.roll


def _refuse_misfits(play: UtopiaPlay, check: Check, how: How, stakes: Stakes) -> None:
    fitting = {fold(each.source.name) for each in (*stakes.used, *stakes.offered)}
    for name in how.using:
        play.require(
            fold(name) in fitting,
            f"{name} does nothing for this {stakes.skill or check.action} roll."
            " Leave it out, or give the roll advantage if the story earns it.",
        )


def throw(play: UtopiaPlay, stream: str, pool: Pool) -> Thrown:
    """Roll a pool's dice."""
    faces = play.roll(stream, pool.sides)
    return tuple((die.sides, face, die.source) for die, face in zip(pool.dice, faces, strict=True))


def choose_move(play: UtopiaPlay, topic: str, question: str, moves: list[Move]) -> str:
    """Ask which move to make, suggesting the last, and make it."""
    chosen = play.ask(topic, question, [move.option for move in moves])
    next(move for move in moves if move.option.name == chosen).apply()
    return chosen


def declare_bravado(play: UtopiaPlay, stakes: Stakes) -> int:
    """Where bravado is declared first, ask how much goes on a roll that had no form to say so."""
    held = play.character.bravado
    if not held or stakes.doomed or play.settings(HouseRules).bravado_timing != "declare first":
        return 0
    offers = []
    for count in range(min(held, MOST_DECLARED), -1, -1):
        chance = stakes.with_d6(count).chance
        label = f"Spend {count}" if count else "None"
        offers.append(Option(name=str(count), label=label, hint=f"{percent(chance)} to succeed."))
    return int(play.ask("declare", f"Any bravado on this {stakes.skill} roll?", offers))


def another_way(play: UtopiaPlay, obstacle: str, how: How = PLAIN) -> None:
    """Look for a way around an obstacle."""
    found = skill_roll(play, detour_check(play, obstacle), how).success
    play.remark("There is another way." if found else "There is no other way this week.", "effect")


def detour_check(play: UtopiaPlay, obstacle: str) -> Check:
    """The roll to Find Another Way."""
    return Check("Find Another Way", "investigation", against_danger(play), obstacle)


def _describe(roll: Roll) -> str:
    result = f"{(roll.skill or roll.action).capitalize()} {roll.total}"
    if not roll.unopposed:
        result += f" v {roll.difficulty}, {roll.verdict}"
    notes = [result, roll.second_try, roll.crit, "complication" if roll.complication else ""]
    subject = f"{_LEAD_INS.get(roll.action, '')}{roll.task}" if roll.task else roll.action
    return f"{subject}: {', '.join(filter(None, notes))}"


def _throw_both(play: UtopiaPlay, check: Check, stakes: Stakes) -> Roll:
    dice, against = throw(play, "skill", stakes.pool), throw(play, "difficulty", stakes.against)
    fields: dict[str, Any] = {
        "action": check.action,
        "skill": stakes.skill,
        "task": check.task,
        "dice": dice,
        "modifier": stakes.pool.modifier,
        "against": against,
        "difficulty": max(0, stakes.against.total(face for _, face, _ in against)),
        "chance": round(stakes.chance, 6),
        "doomed": stakes.doomed,
        "ties_succeed": stakes.ties_succeed,
        "unopposed": "unopposed" in check.tags,
    }
    return play.note(Roll, text=_describe(Roll(id="", text="", **fields)), **fields)


def _offer_rescues(attempt: Attempt) -> None:
    roll = attempt.roll
    label = "Bail" if attempt.check.planned and not attempt.check.repeatable else "Let it stand"
    bail = Option(name="bail", label=label, hint="Accept the failure.")
    moves = [move for move in rescuing.gather(attempt) if move.free or not attempt.check.quick]
    moves.append(Move(bail, lambda: setattr(attempt, "settled", True)))
    short = f"falls {-roll.margin} short of" if roll.margin else "only ties"
    choose_move(
        attempt.play, "failure", f"{roll.total} {short} {roll.difficulty}. What now?", moves
    )


def _crits(attempt: Attempt) -> None:
    play, check = attempt.play, attempt.check
    rewards = {"pays": "+1d6 resources.", "unopposed": "+1d6 to the total that is recorded."}
    reward = next((rewards[t] for t in rewards if t in check.tags), "A better result in the story.")
    upper_hand = Move(Option(name="upper hand", hint=reward), lambda: None)
    flourish = Move(
        Option(name="flourish", hint="+1 bravado."), lambda: gain_bravado(play, "flourish")
    )
    moves = [*([upper_hand] if check.crits is None else check.crits), flourish]
    tens, each = attempt.roll.d10.count(10), play.settings(HouseRules).double_tens == "a crit each"
    for taken in range(tens if each else min(tens, 1)):
        question = "Another 10: take another crit." if taken else "A 10 on a success: take a crit."
        attempt.revise(crits=(*attempt.roll.crits, choose_move(play, "crit", question, moves)))


def _complicate(attempt: Attempt) -> bool:
    """Apply a complication that has rules of its own. False when it is left to the story."""
    moves = complicating.gather(attempt)
    own = attempt.check.complicate
    moves.append(Move(Option(name="usual", label="The usual complication"), own or (lambda: None)))
    chosen = choose_move(attempt.play, "complication", "A complication. Which?", moves)
    return chosen != "usual" or own is not None
