"""What a skill roll is made of, and the one builder that turns it into pools."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from utopia_nb.core.content.effects import K, Sourced, in_force
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.dice.rerolls import Faces
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, match
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import CAMPAIGN, Key, Record, Words
from utopia_nb.games.utopia.rules.play import UtopiaPlay
from utopia_nb.games.utopia.rules.rolls.challenges import Challenge
from utopia_nb.games.utopia.rules.rolls.effects import (
    Advantage,
    Disadvantage,
    ExtraDice,
    Harder,
    Modifier,
    PoolEffect,
    Swap,
    check_uses,
    effects_on,
    sources,
    uses_left,
)
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SOCIAL, SkillName
from utopia_nb.games.utopia.rules.rolls.solvable import RoundHook, solvable
from utopia_nb.games.utopia.rules.table.house_rules import ties_succeed
from utopia_nb.games.utopia.rules.week.danger import current_danger

LEVELS = ("common", "moderate", "challenging", "difficult", "very difficult")
DANGER = "danger"
RETRY = "trying again"
ONES, TENS = frozenset({(10, 1)}), frozenset({(10, 10)})


def _skills_best_first(play: UtopiaPlay) -> list[Option]:
    levels = play.character.skills
    return [
        Option(name=skill, label=f"{skill.capitalize()} {'●' * levels[skill]}".strip())
        for skill in sorted(SKILLS, key=lambda skill: -levels[skill])
    ]


def _open_challenges(play: UtopiaPlay) -> list[str]:
    return [each.name for each in play.mine(Challenge) if not each.rule]


def _difficulty(given: object) -> object:
    if isinstance(given, str):
        given = given.strip()
        if not given.lstrip("-").isdecimal() or len(given) > 9:
            return match(given, LEVELS, "difficulty")
        given = int(given)
    if given is not None and (type(given) is not int or not 1 <= given <= 1000):
        raise PlayError(f"A difficulty is a whole number from 1 to 1000, or {', '.join(LEVELS)}.")
    return given


Skill = Annotated[SkillName, Input("Skill", _skills_best_first)]
Few = Annotated[int, Field(ge=0, le=99)]
Difficulty = Annotated[int | Key | None, BeforeValidator(_difficulty)]


class Called(Record):
    """The difficulty that a GM has called for the next chosen action's roll."""

    kind = CAMPAIGN
    called_difficulty: Difficulty = None


@solvable
class InPlaceOfSkill(PoolEffect):
    """Rolls some d6s in place of the skill's."""

    does: str = "in place of skill"
    d6: int


class How(Arguments):
    """What the player brings to a skill roll."""

    knowledge: Annotated[Names, Input("Knowledge", lambda play: play.character.knowledge)] = ()
    using: Annotated[Names, Input(hidden=True)] = ()
    """Gear, abilities and conditions whose offered effects are taken."""
    advantage: Annotated[Few, Input("Advantage")] = 0
    disadvantage: Annotated[Few, Input("Disadvantage")] = 0
    bravado: Annotated[Few, Input("Bravado")] = 0
    challenge: Annotated[Words, Input("Counts towards", _open_challenges)] = ""
    difficulty: Annotated[
        Difficulty,
        Input("Set the difficulty", lambda _: LEVELS, free=True, hint="14, or a level", more=True),
    ] = None

    def towards(self, challenge: Challenge) -> Self:
        """The same, counted towards a challenge."""
        return self.model_copy(update={"challenge": challenge.id})


@dataclass(frozen=True)
class Move:
    """An option in a prompt, and what choosing it does."""

    option: Option
    apply: Callable[[], object]
    free: bool = False


@dataclass
class Check:
    """One skill roll that a rule calls for."""

    action: str
    skill: str
    """Empty for a roll that uses no skill."""
    against: Pool
    task: str = ""
    tags: set[str] = field(default_factory=set)
    """What else effects can look for. `obstacle` offers Find Another Way; `pays` lets the Upper
    Hand add resources; `unopposed` has no difficulty, only a total."""
    extra: Pool = field(default_factory=Pool)
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)
    planned: bool = True
    """A chosen action, not a reflex or a round of conflict: it can be pushed, and not retried."""
    crits: list[Move] | None = None
    """What a crit offers besides Flourish, in place of the usual Upper Hand."""
    complicate: Callable[[], object] | None = None
    """What a complication does, in place of owing one to the story."""
    target: str = ""
    """The id of whoever it is aimed at. The same task with someone else is not a retry."""
    proxy: bool = False
    """Someone else rolls, such as an AI: the character's skill, effects and wounds play no part."""
    repeatable: bool = False
    """It can be pushed, but a failure does not end the attempt, as in a complex hack."""
    remembered: bool = True
    """A planned roll that fails is closed for the week, and has advantage afterwards."""
    quick: bool = False
    """It stands as it falls, but for a second chance that costs nothing."""
    harder: int = 0
    """How far above the difficulty another foe's stands, who wounds a roll that falls short."""


@dataclass
class Stakes:
    """Both pools of a roll, before any die is thrown."""

    skill: str
    pool: Pool
    against: Pool
    tags: set[str]
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)
    used: list[Sourced[Any]] = field(default_factory=list)
    offered: list[Sourced[Any]] = field(default_factory=list)
    doomed: bool = False
    """A shaken character fails whatever the dice say."""
    ties_succeed: bool = False
    challenge: Challenge | None = None
    pushable: bool = False
    mishap: float = 0
    """The chance that something besides the dice dooms it, such as gear that jams."""
    complicated: bool = False
    """It brings a complication whatever the dice say."""

    @cached_property
    def chance(self) -> float:
        """The exact chance of success."""
        return self._succeeds(frozenset())

    @property
    def crit(self) -> float:
        """The chance of a success with a 10."""
        return max(0.0, self.chance - self._succeeds(TENS))

    @property
    def complication(self) -> float:
        """The chance of a complication, short of a push."""
        clean = float(self.pool.distribution(ONES).chances.sum()) * (not self.complicated)
        return round(1 - clean, 12) if 10 in self.pool.sides or self.complicated else 0.0

    def risk(self, chance: float) -> None:
        """Allow for one more way in which it can be doomed."""
        self.mishap += (1 - self.mishap) * chance

    def with_d6(self, count: int = 1, source: str = "") -> "Stakes":
        """The same roll with more d6s."""
        return replace(self, pool=self.pool.copy().add(count, 6, source))

    def with_edge(self, advantages: list[str], disadvantages: list[str]) -> "Stakes":
        """The same roll with these advantages and disadvantages in place of its own."""
        pool = self.pool.copy()
        pool.dice = [d for d in pool.dice if d not in ((10, "base"), (10, "advantage"))]
        add_d10s(pool, len(advantages) - len(disadvantages))
        return replace(self, pool=pool, advantages=advantages, disadvantages=disadvantages)

    def _succeeds(self, without: Faces) -> float:
        if self.doomed:
            return 0.0
        beats = chance_to_beat(self.pool, self.against, self.ties_succeed, without)
        return beats * (1 - self.mishap)


staking: Hook[[UtopiaPlay, Stakes], None] = RoundHook()
"""The last word on a roll's pools, for what no effect can say."""


def add_d10s(pool: Pool, edge: int) -> Pool:
    """Add the d10s of a roll with this many more advantages than disadvantages."""
    return pool.add(1 if edge < 0 else 2, 10, "base").add(1 if edge > 0 else 0, 10, "advantage")


def chance_to_beat(
    pool: Pool, against: Pool, ties: bool = False, without: Faces = frozenset()
) -> float:
    """The chance that one total is above another, or with `ties` equal. Neither goes below 0."""
    total = pool.distribution(without).floored(0)
    return total.minus(against.distribution().floored(0)).above(-ties)


def rolled_difficulty(d6: int = 0, source: str = "") -> Pool:
    """2d10, and some d6s."""
    return Pool().add(2, 10, "base").add(d6, 6, source)


def fixed_difficulty(number: int) -> Pool:
    """A difficulty that is not rolled."""
    return Pool().plus(number, "fixed")


def against_danger(play: UtopiaPlay) -> Pool:
    """2d10, and a d6 for each level of danger."""
    return rolled_difficulty(current_danger(play), DANGER)


def stakes_of(play: UtopiaPlay, check: Check, how: How) -> Stakes:
    """Gather every die of a roll and label it with its source."""
    character, against = play.character, _against(play, check, how)
    # Sneak and Dodge are actions too, but a skill's tag goes only with the skill that is rolled.
    tags = {check.action.lower(), *check.tags}.difference(SKILLS)
    if any(die.source == DANGER for die in against.dice):
        tags |= {DANGER, *(f"danger {n}+" for n in range(1, current_danger(play) + 1))}
    swaps = [] if check.proxy else effects_on(play, Swap, tags | _skill_tags(check.skill))
    swap = _taken(play, swaps, how)[:1]
    skill = swap[0].effect.skill if swap else check.skill
    tags |= _skill_tags(skill)
    found = [] if check.proxy else effects_on(play, PoolEffect, tags)

    stakes = Stakes(skill, Pool(), against, tags, ties_succeed=ties_succeed(play))
    stakes.doomed = character.debilitated("ego") and not check.proxy
    relevant: list[Sourced[Any]] = [*swaps, *found]
    stakes.offered = [each for each in relevant if each.effect.when]
    stakes.used = [*swap, *_taken(play, found, how)]
    stakes.advantages = [*check.advantages, *["the situation"] * how.advantage]
    stakes.disadvantages = [*check.disadvantages, *["the situation"] * how.disadvantage]
    for name in how.using:
        match(name, (source.name for source in sources(play)), "item, ability or condition")

    replaced = check.proxy or any(isinstance(each.effect, InPlaceOfSkill) for each in stakes.used)
    pool = stakes.pool.add(0 if replaced else character.skills[skill], 6, skill)
    for topic in dict.fromkeys(match(k, character.knowledge, "knowledge") for k in how.knowledge):
        pool.add(1, 6, topic)
    pool.dice += check.extra.dice
    pool.bonuses += check.extra.bonuses
    for each in stakes.used:
        if each.effect.uses:
            check_uses(play, each.source, each.effect.uses)
        _apply(stakes, each)
    play.require(
        how.bravado <= character.bravado,
        f"{character.name} has {character.bravado} bravado, not {how.bravado}.",
    )
    pool.add(how.bravado, 6, "bravado")
    add_d10s(pool, len(stakes.advantages) - len(stakes.disadvantages))
    staking(play, stakes)
    stakes.complicated &= not check.proxy
    return stakes


def task_key(check: Check) -> str:
    """What makes two rolls the same attempt. With no task named, the skill stands in for one."""
    return f"{check.action}/{fold(check.task) if check.task else check.skill}/{check.target}"


def called_difficulty(play: UtopiaPlay, check: Check) -> int | str | None:
    """The GM's difficulty, if one is waiting and this is a roll that takes it."""
    takes_it = check.planned and not check.repeatable and "unopposed" not in check.tags
    return play.settings(Called).called_difficulty if takes_it else None


def _skill_tags(skill: str) -> set[str]:
    return {skill, "social"} if skill in SOCIAL else {skill}


def _against(play: UtopiaPlay, check: Check, how: How) -> Pool:
    chosen = how.difficulty or called_difficulty(play, check)
    if chosen is None or "unopposed" in check.tags:
        return check.against.copy()
    if isinstance(chosen, str):
        return rolled_difficulty(LEVELS.index(chosen), chosen)
    return Pool().plus(chosen, "fixed" if how.difficulty else "set by the GM")


def _taken(play: UtopiaPlay, found: list[Sourced[K]], how: How) -> list[Sourced[K]]:
    """The effects in force. Of two like things on offer, one with uses left is taken."""
    taken: list[Sourced[K]] = []
    for each in sorted(in_force(found, how.using), key=lambda e: uses_left(play, e.source) == 0):
        twins = (t for t in taken if (t.source.name, t.effect) == (each.source.name, each.effect))
        if not (each.effect.when and any(twins)):
            taken.append(each)
    return taken


def _apply(stakes: Stakes, each: Sourced[Any]) -> None:
    effect, name = each.effect, each.source.name
    match effect:
        case ExtraDice() | InPlaceOfSkill():
            stakes.pool.add(effect.d6, 6, name)
        case Advantage():
            stakes.advantages.append(name)
        case Disadvantage():
            stakes.disadvantages.append(name)
        case Modifier():
            stakes.pool.plus(effect.amount, name)
        case Harder():
            stakes.against.add(effect.d6, 6, name).plus(effect.amount, name)
