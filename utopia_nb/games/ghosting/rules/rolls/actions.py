"""The four actions."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Arguments, Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Count, Line, Name, first_called
from utopia_nb.games.ghosting.rules.aspects.invoking import (
    Aspect,
    aspects_in_play,
    boost,
    place_aspect,
    situation,
)
from utopia_nb.games.ghosting.rules.characters.figures import Figure, Npc, Track
from utopia_nb.games.ghosting.rules.conflict.attacks import ATTACKS, Strike, arming, resolve, wound
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    acting,
    carry_on,
    current,
    end_turn,
    range_between,
    reseat,
    seat_options,
    seated,
    standing,
    take_turn,
)
from utopia_nb.games.ghosting.rules.conflict.stress import Hit, tracks_of
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side, passive, skill_options
from utopia_nb.games.ghosting.rules.rolls.fate_roll import PLAIN, Roll, fate_roll
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, Rating, skill_named
from utopia_nb.story.oracle.complications import owe_complication
from utopia_nb.story.world.deeds import NOBODY, Affected, record_deed

# What resists a skill, where it is not the same skill.
RESISTED_BY = {
    "Deceive": "Read",
    "Friend": "Will",
    "Investigate": "Deceive",
    "Notice": "Sneak",
    "Read": "Deceive",
    "Shoot": "Move",
    "Sneak": "Notice",
    "Steal": "Notice",
    "Troll": "Will",
}
SERIOUS_COST = Option(
    name="cost", label="Succeed at a serious cost", hint="The story owes a complication."
)
THEIR_INVOKE = Option(
    name="cost", label="Create it anyway", hint="The opposition gets its free invoke."
)


def resisting(skill: str) -> str:
    """The skill that opposes another. A device's effect is dodged."""
    return RESISTED_BY.get(skill, skill if skill in SKILLS else "Move")


def every_skill(play: GhostingPlay) -> list[Option]:
    """The skills of whoever is acting, best first."""
    actor = acting(play)
    return skill_options(actor, (*SKILLS, *actor.skills))


def rivals(play: GhostingPlay) -> list[Option]:
    """The foes in a conflict, or else the newest people in the cast."""
    return seat_options(play, standing(play, foe=True)) if current(play) else _newest(play)


def _newest(play: GhostingPlay) -> list[Option]:
    people = (npc for npc in play.state.all(Npc)[:-41:-1] if npc.category == "person")
    return options_for(people)


Skill = Annotated[Name, Input("Skill", every_skill)]
Task = Annotated[Line, Input("To do what", hint="crack the door")]
Number = Annotated[Count, Input(hidden=True)]
"""In Python, what tells one round from the next."""


class Opposition(Arguments):
    """What stands in the way."""

    opposition: Annotated[Rating, Input("Opposition")] = 2
    against: Annotated[Line, Input("Or opposed by", rivals, hint="Nobody")] = ""
    """An NPC who rolls their own skill in place of `opposition`."""
    active: Annotated[bool, Input("The opposition rolls dice too", more=True)] = False
    their_skill: Annotated[Line, Input("Their skill", lambda _: SKILLS, more=True)] = ""

    def check(self, play: GhostingPlay, task: str, actor: Figure, skill: str) -> Check:
        """An overcome against it."""
        ours = Side(actor, skill_named(skill, actor.skills))
        if not self.against:
            return Check("overcome", task, ours, Side(rating=self.opposition, active=self.active))
        rival = play.figure(self.against)
        if rival.id == actor.id:
            raise PlayError(f"{actor.name} cannot oppose themselves. Name someone else.")
        ours.tags.add(range_between(play, actor, rival))
        theirs = self.their_skill or resisting(ours.skill)
        return Check("overcome", task, ours, Side(rival, theirs))


def boosting_roll(play: GhostingPlay, check: Check, how: How) -> Roll:
    """Roll, and gain a boost for style. The caller deals with a tie or a failure."""
    roll = fate_roll(play, check, how)
    if roll.outcome == "style":
        boost(play)
    return roll


def defense_roll(play: GhostingPlay, check: Check, how: How, name: str = "") -> Roll:
    """Roll to defend. A tie gives the opposition a boost, which may have a `name`."""
    roll = boosting_roll(play, check, how)
    if roll.outcome == "tie":
        boost(play, name, hostile=True)
    return roll


def overcome_roll(play: GhostingPlay, check: Check, how: How = PLAIN) -> Roll:
    """Roll an overcome, with its costs and its boost."""
    check.cost = SERIOUS_COST
    roll = boosting_roll(play, check, how)
    if roll.costly or roll.outcome == "tie":
        size = "A serious" if roll.costly else "A minor"
        owe_complication(play, f"{size} cost: {check.task or roll.skill}")
    return roll


def overcome_at(play: GhostingPlay, task: str, side: Side, opposition: int, how: How) -> Roll:
    """Roll an overcome against a fixed opposition."""
    return overcome_roll(play, Check("overcome", task, side, passive(opposition)), how)


@rule("Act", tags=["lead", "under conflict"])
def overcome(
    play: GhostingPlay,
    task: Task = "",
    *,
    skill: Skill,
    versus: Opposition,
    removes: Annotated[Line, Input("To get rid of", situation, hint="Nothing")] = "",
    affected: Affected = NOBODY,
    how: How,
) -> None:
    """Get past an obstacle. A tie succeeds at a minor cost; style adds a boost.

    `against` names an NPC who rolls to oppose it. `removes` names the aspect that it clears.
    """
    actor, obstacle = take_turn(play), play.named(Aspect, removes) if removes else None
    if obstacle and obstacle.severity:
        raise PlayError(f"{obstacle.name} is a consequence. Use treat to start its recovery.")
    deeds = affected.deeds(play)
    roll = overcome_roll(play, versus.check(play, task, actor, skill), how)
    for to, verb in deeds if roll.achieved else ():
        record_deed(play, to, verb, task)
    if obstacle and roll.achieved and play.state.has(obstacle.id):
        play.remove(obstacle)
        play.remark(f"No longer true: {obstacle.name}", "effect")
    end_turn(play, actor)


def advantage_roll(
    play: GhostingPlay, check: Check, name: str, how: How, tags: tuple[str, ...] = ()
) -> Roll:
    """Roll to create an aspect, or to make use of one that exists."""
    rival = check.theirs.figure
    known = (a for a in aspects_in_play(play, check.ours.figure, rival) if a.category != "boost")
    existing = next((aspect for aspect in known if fold(aspect.name) == fold(name)), None)
    on = existing.on if existing else rival.id if rival else ""
    check.action, check.cost = "create advantage", None if existing else THEIR_INVOKE
    roll = fate_roll(play, check, how)
    if (roll.outcome == "tie" or (check.fleeting and roll.success)) and not existing:
        boost(play, name)
    elif roll.shifts >= 0 or existing or roll.costly:
        invokes = 2 if roll.outcome == "style" else 1
        place_aspect(play, name, invokes, hostile=roll.shifts < 0, on=on, tags=tags)
    if check.theirs.active and roll.shifts <= -STYLE:  # They defended with style.
        boost(play, hostile=True)
    return roll


@rule("Act", title="Create an advantage", tags=["under conflict"])
def create_advantage(
    play: GhostingPlay,
    aspect: Annotated[Name, Input("Aspect, new or in play", hint="Cameras on a Loop")],
    *,
    skill: Skill,
    versus: Opposition,
    cover: Annotated[bool, Input("It is cover", more=True)] = False,
    how: How,
) -> None:
    """Make an aspect, or use one in play, for a free invoke; with style, two."""
    actor = take_turn(play)
    check = versus.check(play, aspect, actor, skill)
    if known := first_called(aspect, aspects_in_play(play, actor, check.theirs.figure)):
        aspect = check.task = known.name
    advantage_roll(play, check, aspect, how, ("cover",) * cover)
    end_turn(play, actor)


def _attack_skills(play: GhostingPlay) -> list[Option]:
    actor = acting(play)
    return skill_options(actor, (*ATTACKS, *(s for s in actor.skills if s not in SKILLS)))


def _weapons(play: GhostingPlay) -> list[Option]:
    return arming.gather(play, acting(play))


def _last_target(play: GhostingPlay) -> str:
    seat = seated(play, acting(play))
    return seat.target if seat else ""


@rule("Act", tags=["under conflict"], offered=rivals)
def attack(
    play: GhostingPlay,
    target: Annotated[Name, Input("Target", rivals, initial=_last_target)],
    *,
    skill: Annotated[Line, Input("Skill", _attack_skills, hint="The best")] = "",
    weapon: Annotated[Line, Input("Weapon", _weapons, hint="The one in hand")] = "",
    how: How,
) -> None:
    """Harm someone, who rolls to defend. Each shift is a shift of stress."""
    actor, defender = take_turn(play), play.figure(target)
    if defender.id == actor.id:
        raise PlayError(f"{actor.name} cannot attack themselves. Name someone else.")
    play.require(not defender.out, f"{defender.name} is already out.")
    if skill and not weapon:
        skill, allowed = skill_named(skill, actor.skills), (o.name for o in _attack_skills(play))
        play.require(skill in allowed, f"Attack with {', '.join(ATTACKS)}, not {skill}.")
    resolve(play, Strike(actor, defender, skill, weapon=weapon), how)
    reseat(play, actor.id, target=defender.id)
    end_turn(play, actor)


@rule("Act", title="Defend against a hazard")
def defend(
    play: GhostingPlay,
    threat: Annotated[Line, Input("Against what", hint="the sentry gun")] = "",
    *,
    skill: Annotated[Name, Input("Skill", every_skill, initial=lambda _: "Move")],
    opposition: Annotated[Rating, Input("Its rating")] = 2,
    track: Annotated[Track, Input("It harms")] = "physical",
    active: Annotated[bool, Input("It rolls dice too")] = True,
    how: How,
) -> None:
    """Avoid harm from something that has no turn of its own. A failure's shifts are a hit."""
    character = play.character
    _require_track(play, track)
    threatened = Side(character, skill, tags={track})
    check = Check("defend", threat, threatened, Side(rating=opposition, active=active))
    roll = defense_roll(play, check, how)
    if roll.shifts < 0:
        _suffer_hit(play, Hit(-roll.shifts, track))


@rule("Recovery", title="Take a hit")
def take_hit(
    play: GhostingPlay,
    cause: Annotated[Line, Input("From what")] = "",
    *,
    shifts: Annotated[Rating, Input("Shifts")] = 1,
    track: Annotated[Track, Input("Track")] = "physical",
) -> None:
    """Absorb shifts of harm that the story deals, with no roll."""
    if shifts < 1:
        raise PlayError(f"A hit is 1 shift or more, not {shifts}.")
    _require_track(play, track)
    play.remark(f"{cause or 'A hit'}: {shifts} {track} stress")
    _suffer_hit(play, Hit(shifts, track))


def _require_track(play: GhostingPlay, track: Track) -> None:
    play.require(
        track in tracks_of(play, play.character),
        "Only a Sponsored character has standing, and only with the Sponsor Standing rule on.",
    )


def _suffer_hit(play: GhostingPlay, hit: Hit) -> None:
    wound(play, play.character, hit)
    carry_on(play)
