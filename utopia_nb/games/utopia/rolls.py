"""The skill roll: dice, bravado, pushing, crits, complications and trying again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from utopia_nb.core.common.complications import owe_complication
from utopia_nb.core.hooks import Hook
from utopia_nb.core.ids import fingerprint
from utopia_nb.core.pool import Pool, percent
from utopia_nb.core.prompts import Option
from utopia_nb.core.records import Note, Record
from utopia_nb.games.utopia.challenges import advance_challenge, enter_challenge
from utopia_nb.games.utopia.checks import (
    Check,
    How,
    Move,
    Stakes,
    against_danger,
    chance_to_beat,
    fixed_difficulty,
    stakes_of,
    task_key,
)
from utopia_nb.games.utopia.danger import HIGHEST_TO_PUSH, add_danger
from utopia_nb.games.utopia.effects import pay_for
from utopia_nb.games.utopia.game import UtopiaPlay
from utopia_nb.games.utopia.money import gain_bravado

Thrown = tuple[tuple[int, int, str], ...]
"""Each die as its sides, its face and its source."""


class Roll(Note):
    """A skill roll as the story keeps it."""

    kind = "roll"
    action: str
    skill: str
    task: str = ""
    dice: Thrown
    modifier: int = 0
    against: Thrown = ()
    difficulty: int
    chance: float
    """The chance of success before the dice."""
    doomed: bool = False
    pushed: bool = False
    crit: str = ""
    """The benefit that a crit bought."""
    complication: bool = False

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
    def margin(self) -> int:
        """The total less the difficulty. A pushed roll has none; a doomed one at best ties."""
        margin = self.total - self.difficulty
        return 0 if self.pushed else min(0, margin) if self.doomed else margin

    @property
    def success(self) -> bool:
        """Whether it beat the difficulty or was pushed."""
        return self.pushed or self.margin > 0

    @property
    def verdict(self) -> str:
        """'success', 'pushed' or 'failure'."""
        return "pushed" if self.pushed else "success" if self.success else "failure"

    @classmethod
    def columns(cls) -> list[str]:
        """What was rolled, and how it went."""
        rolled = ["action", "task", "skill", "d10", "d6", "total", "difficulty", "margin"]
        return [*rolled, "chance", "success", "pushed", "crit", "complication"]


class Setback(Record):
    """A failed task. It cannot be tried again that week, and has advantage afterwards."""

    kind = "setback"
    week: int


@dataclass
class Attempt:
    """A skill roll in progress, as the hooks below see it."""

    play: UtopiaPlay
    check: Check
    how: How
    stakes: Stakes
    roll: Roll
    settled: bool = False
    """The player has accepted a failure."""
    detour: bool = False

    def revise(self, **fields: Any) -> None:
        """Change the roll and its line in the story."""
        text = _describe(self.roll.model_copy(update=fields))
        self.roll = self.play.change(self.roll, text=text, **fields)


dice_landed: Hook[[Attempt], None] = Hook()
"""Before the result counts: where rerolls happen."""
rescuing: Hook[[Attempt], Iterable[Move]] = Hook()
"""What can be done about a failure."""
roll_resolved: Hook[[Attempt], None] = Hook()

PLAIN = How()


def skill_roll(play: UtopiaPlay, check: Check, how: How = PLAIN) -> Roll:
    """Make a skill roll and see it through every choice that follows."""
    setback = play.state.find(Setback, _setback_id(play, check))
    if setback and setback.week == play.chapter:
        play.require(False, f"{check.task!r} has already failed this week. Try again next week.")
    elif setback:
        check = replace(check, advantages=[*check.advantages, "trying again"])
    stakes = stakes_of(play, check, how)
    challenge = enter_challenge(play, how.challenge, stakes.skill) if how.challenge else None
    play.foresee(stakes)

    attempt = Attempt(play, check, how, stakes, _throw_both(play, check, stakes))
    play.update(bravado=max(0, play.character.bravado - how.bravado))
    pay_for(play, stakes.used)
    dice_landed(attempt)
    while not attempt.roll.success and not attempt.settled and not stakes.doomed:
        _offer_rescues(attempt)
    if attempt.roll.margin > 0 and 10 in attempt.roll.d10:
        _crit(attempt)
    if attempt.roll.pushed or 1 in attempt.roll.d10:
        attempt.revise(complication=True)

    roll = attempt.roll
    if roll.complication and check.complicate:
        check.complicate()
    elif roll.complication and not challenge:
        owe_complication(play, f"{check.task or check.action}, week {play.chapter}")
    if challenge:
        setback_due = roll.complication and not check.complicate
        advance_challenge(play, challenge, success=roll.success, complication=setback_due)
    _remember(attempt, setback)
    roll_resolved(attempt)
    if attempt.detour:
        another_way(play, check.task)
    return attempt.roll


def throw(play: UtopiaPlay, stream: str, pool: Pool) -> Thrown:
    """Roll a pool's dice."""
    faces = play.roll(stream, pool.sides)
    return tuple((die.sides, face, die.source) for die, face in zip(pool.dice, faces, strict=True))


def choose_move(play: UtopiaPlay, topic: str, question: str, moves: list[Move]) -> str:
    """Ask which move to make, suggesting the last, and make it."""
    chosen = play.ask(topic, question, [move.option for move in moves])
    next(move for move in moves if move.option.name == chosen).apply()
    return chosen


def another_way(play: UtopiaPlay, obstacle: str, how: How = PLAIN) -> None:
    """Look for a way around an obstacle."""
    found = skill_roll(play, _detour(play, obstacle), how).success
    play.remark("There is another way." if found else "There is no other way this week.", "effect")


def _detour(play: UtopiaPlay, obstacle: str) -> Check:
    return Check("Find Another Way", "investigation", against_danger(play), obstacle)


def _describe(roll: Roll) -> str:
    notes = [roll.verdict, roll.crit, "complication" if roll.complication else ""]
    result = f"{(roll.skill or roll.action).capitalize()} {roll.total} v {roll.difficulty}"
    return f"{roll.task or roll.action}: {result}, {', '.join(filter(None, notes))}"


def _throw_both(play: UtopiaPlay, check: Check, stakes: Stakes) -> Roll:
    dice, against = throw(play, "skill", stakes.pool), throw(play, "difficulty", stakes.against)
    fields: dict[str, Any] = {
        "action": check.action,
        "skill": stakes.skill,
        "task": check.task,
        "dice": dice,
        "modifier": stakes.pool.modifier,
        "against": against,
        "difficulty": max(0, sum(face for _, face, _ in against) + stakes.against.modifier),
        "chance": round(stakes.chance, 6),
        "doomed": stakes.doomed,
    }
    return play.note(Roll, text=_describe(Roll(id="", text="", **fields)), **fields)


def _offer_rescues(attempt: Attempt) -> None:
    roll = attempt.roll
    label = "Bail" if attempt.check.planned else "Let it stand"
    bail = Option(name="bail", label=label, hint="Accept the failure.")
    moves = [move for found in rescuing(attempt) for move in found]
    moves.append(Move(bail, lambda: setattr(attempt, "settled", True)))
    short = f"falls {-roll.margin} short of" if roll.margin else "only ties"
    choose_move(
        attempt.play, "failure", f"{roll.total} {short} {roll.difficulty}. What now?", moves
    )


@rescuing.at(10)
def _bravado(attempt: Attempt) -> Iterable[Move]:
    play, roll, held = attempt.play, attempt.roll, attempt.play.character.bravado
    if not held:
        return

    def chance(count: int) -> str:
        so_far = sum(face for _, face, _ in roll.dice) + roll.modifier
        pool = Pool().add(min(count, 99), 6, "bravado").plus(so_far, "rolled")
        return percent(chance_to_beat(pool, fixed_difficulty(roll.difficulty)))

    def spend() -> None:
        play.update(bravado=play.character.bravado - 1)
        attempt.revise(dice=roll.dice + throw(play, "bravado", Pool().add(1, 6, "bravado")))

    hint = f"+1d6: {chance(1)} to rescue it" + (
        f", {chance(held)} with all {held}." if held > 1 else "."
    )
    yield Move(Option(name="bravado", label="Spend bravado", hint=hint), spend)


@rescuing.at(20)
def _push(attempt: Attempt) -> Iterable[Move]:
    if not attempt.check.planned:
        return
    play, danger = attempt.play, attempt.play.character.danger

    def push() -> None:
        attempt.revise(pushed=True)
        add_danger(play, 1, "pushed")

    refusal = f"Danger is {danger}, and a push needs {HIGHEST_TO_PUSH} or less."
    hint = f"Succeed with a complication; danger goes to {danger + 1}."
    yield Move(Option(name="push", hint=hint, refusal=refusal * (danger > HIGHEST_TO_PUSH)), push)


@rescuing.at(30)
def _find_another_way(attempt: Attempt) -> Iterable[Move]:
    play, check = attempt.play, _detour(attempt.play, attempt.check.task)
    tried = play.state.find(Setback, _setback_id(play, check))
    if "obstacle" not in attempt.check.tags or (tried and tried.week == play.chapter):
        return

    def detour() -> None:
        attempt.settled = attempt.detour = True

    check.advantages += ["trying again"] * bool(tried)
    hint = f"Roll investigation: {percent(stakes_of(play, check, PLAIN).chance)}."
    yield Move(Option(name="find another way", hint=hint), detour)


def _crit(attempt: Attempt) -> None:
    play, check = attempt.play, attempt.check
    reward = "+1d6 resources." if "pays" in check.tags else "A better result in the story."
    upper_hand = Move(Option(name="upper hand", hint=reward), lambda: None)
    flourish = Move(
        Option(name="flourish", hint="+1 bravado."), lambda: gain_bravado(play, "flourish")
    )
    moves = [*([upper_hand] if check.crits is None else check.crits), flourish]
    attempt.revise(crit=choose_move(play, "crit", "A 10 on a success: take a crit.", moves))


def _setback_id(play: UtopiaPlay, check: Check) -> str | None:
    """An id that can be looked up directly, however many tasks have failed."""
    return (
        f"setback-{fingerprint(play.who, task_key(check))}"
        if check.planned and check.task
        else None
    )


def _remember(attempt: Attempt, setback: Setback | None) -> None:
    play = attempt.play
    if setback and attempt.roll.success:
        play.remove(setback)
    elif not attempt.roll.success and (setback_id := _setback_id(play, attempt.check)):
        play.create(Setback, id=setback_id, week=play.chapter)
