"""Artificial intelligences: creating, buying and upgrading them, and what they do."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import Field

from utopia_nb.core.content.effects import Source
from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Count, Key, Line, Name, Words
from utopia_nb.games.utopia.rules.gear.items import Item, armed, entry_of, works
from utopia_nb.games.utopia.rules.gear.market import Deal, check_deal, strike
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import Advantage, sourcing
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.games.utopia.rules.software.projects import (
    PROGRAMMING,
    Code,
    begin_project,
    can_program,
    check_name,
    require_programming,
)

TOP_LEVEL = 3
COMPLEXITY = 3


class Ai(Code):
    """An AI, with one skill, or two at the top level."""

    level: Annotated[int, Field(ge=1, le=TOP_LEVEL)] = 1
    skills: tuple[Key, ...] = ()
    body: Words = ""
    """The id of the item that it is loaded into."""
    assisting: bool = True


class Ally(NamedTuple):
    """An AI in a working body."""

    name: str
    armed: bool


def ais(play: UtopiaPlay) -> list[Ai]:
    """The character's finished AIs."""
    return [ai for ai in play.mine(Ai) if ai.is_ai and ai.finished]


def bodies(play: UtopiaPlay) -> list[Item]:
    """The character's drones and cybernetic bodies: whatever has module slots."""
    return [item for item in play.mine(Item) if entry_of(play, item).slots]


def body_of(play: UtopiaPlay, ai: Ai) -> Item | None:
    """The body that an AI is in, while that body works."""
    body = play.state.find(Item, ai.body)
    return body if body and body.who == ai.who and works(play, body) else None


def own_dice(play: UtopiaPlay, ai: Ai) -> int:
    """The d6s that it rolls alone: its level, or in a body its skill level."""
    return min(ai.level, 2) if body_of(play, ai) else ai.level


def cybernetic_allies(play: UtopiaPlay) -> list[Ally]:
    """The AIs that can fight beside the character."""
    return [
        Ally(ai.name, armed(play, body))
        for ai in ais(play)
        if ai.assisting and (body := body_of(play, ai))
    ]


def _level_d6(level: int) -> int:
    """The d6s in the difficulty of programming or finding an AI of this level."""
    return level + 1


def _names(play: UtopiaPlay) -> list[str]:
    return [ai.name for ai in ais(play)]


def _upgradable(play: UtopiaPlay) -> list[str]:
    return [ai.name for ai in ais(play) if ai.level < TOP_LEVEL and can_program(play)]


def _known_skills(play: UtopiaPlay) -> list[str]:
    return list(dict.fromkeys(skill for ai in ais(play) for skill in ai.skills))


AiName = Annotated[Name, Input("Name", hint="Iris")]
AiSkill = Annotated[SkillName, Input("Its skill", lambda _: SKILLS)]


@rule("Skill actions", title="Program an AI", offered=can_program)
def program_ai(play: UtopiaPlay, name: AiName, *, skill: AiSkill) -> None:
    """Begin a level 1 AI with one skill. It takes three successes with Write code, against
    2d10 + 2d6."""
    require_programming(play)
    check_name(play, name)
    ai = play.create(Ai, name=name, is_ai=True, skills=[skill], difficulty_d6=_level_d6(1))
    begin_project(play, ai, COMPLEXITY)


@rule("Skill actions", title="Upgrade an AI", offered=_upgradable)
def upgrade_ai(
    play: UtopiaPlay, name: Annotated[Name, Input("AI", _upgradable)], *, how: How
) -> None:
    """Raise an AI's level with one roll. At level 3 it learns a second skill."""
    require_programming(play)
    ai = play.named(Ai, name, ais(play))
    if ai.level == TOP_LEVEL:
        raise PlayError(f"{ai.name} is already at level {TOP_LEVEL}, the highest.")
    level, skills = ai.level + 1, ai.skills
    against = rolled_difficulty(_level_d6(level), f"level {level}")
    if not skill_roll(play, Check("Upgrade an AI", PROGRAMMING, against, ai.name), how).success:
        return
    if level == TOP_LEVEL:
        others = [skill for skill in SKILLS if skill not in skills]
        offers, best = [Option(name=skill) for skill in others], play.character.best_at(others)
        skills += (play.ask("ai skill", f"What else does {ai.name} learn?", offers, best),)
    play.change(ai, level=level, skills=skills)
    play.remark(f"{ai.name} reaches level {level} ({', '.join(skills)}).")


@rule("Gear", title="Buy an AI")
def buy_ai(
    play: UtopiaPlay,
    name: AiName,
    *,
    skill: AiSkill,
    price: Annotated[Count, Input("Price", hint="The book sets none")],
    level: Annotated[int, Field(ge=1, le=TOP_LEVEL), Input("Level")] = 1,
    second_skill: Annotated[
        SkillName | None, Input("Second skill, at level 3", lambda _: SKILLS)
    ] = None,
    barter: Annotated[bool, Input("Barter")] = False,
    found: Annotated[bool, Input("I already have a seller", more=True)] = False,
    how: How,
) -> None:
    """Search for an AI that is for sale, and pay the price that you set for it."""
    check_name(play, name)
    skills, wanted = dict.fromkeys(filter(None, (skill, second_skill))), 1 + (level == TOP_LEVEL)
    if len(skills) != wanted:
        raise PlayError(f"A level {level} AI has {plural(wanted, 'skill')}, not {len(skills)}.")
    deal = Deal(f"a level {level} AI", price, None if found else _level_d6(level), barter=barter)
    check_deal(play, deal)
    if strike(play, deal, how):
        play.create(Ai, name=name, is_ai=True, finished=True, level=level, skills=list(skills))
        play.remark(f"{play.character.name} gains {name}, a level {level} AI.")


@rule("Skill actions", title="Let an AI act", offered=ais)
def ai_action(
    play: UtopiaPlay,
    task: Annotated[Line, Input("To do what", hint="comb the archives")] = "",
    *,
    ai: Annotated[Name, Input("AI", _names)],
    skill: Annotated[SkillName | None, Input("Skill, if not its first", _known_skills)] = None,
    how: How,
) -> None:
    """An AI rolls by itself: 2d10, a d6 for each of its levels, and your knowledge."""
    actor = play.named(Ai, ai, ais(play))
    skill = skill or actor.skills[0]
    play.require(skill in actor.skills, f"{actor.name} is not programmed for {skill}.")
    dice = Pool().add(own_dice(play, actor), 6, actor.name)
    skill_roll(
        play, Check(actor.name, skill, against_danger(play), task, extra=dice, proxy=True), how
    )


@rule(title="Load an AI", timing="any")
def load_ai(play: UtopiaPlay, name: Name, *, body: Line = "") -> None:
    """Put an AI into one of your drones or cybernetic bodies. With no `body`, take it out."""
    ai = play.named(Ai, name, ais(play))
    if not body:
        play.change(ai, body="")
        play.remark(f"{ai.name} runs without a body.")
        return
    shell = play.named(Item, body, bodies(play))
    for other in ais(play):
        if other.body == shell.id and other.id != ai.id:
            raise PlayError(f"{other.name} is already in that {shell.name}. Take it out first.")
    play.change(ai, body=shell.id)
    play.remark(f"{ai.name} is loaded into the {shell.name}.")


@rule(title="AI assistance", timing="any")
def ai_assists(play: UtopiaPlay, name: Name, *, assisting: bool = True) -> None:
    """Say whether an AI is at hand. While it is, rolls with its skills have advantage."""
    play.change(play.named(Ai, name, ais(play)), assisting=assisting)


@sourcing.at(4)
def _assistance(play: UtopiaPlay) -> Iterable[Source]:
    for ai in ais(play):
        if ai.assisting:
            # In combat, one with a body gives its advantage as an ally.
            unless = ("confrontation", "combat") if body_of(play, ai) else ("confrontation",)
            yield Source(ai.name, (Advantage(on=ai.skills, unless=unless),), ai.id)
