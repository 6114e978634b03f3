"""One attack, whichever side makes it: range, scale, the defense and the hit."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from utopia_nb.core.content.effects import gather
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.ghosting.rules.aspects.invoking import boost
from utopia_nb.games.ghosting.rules.characters.figures import Figure, Track
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    current,
    distance,
    grappled,
    range_between,
    reseat,
    seated,
)
from utopia_nb.games.ghosting.rules.conflict.stress import Hit, harm
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side
from utopia_nb.games.ghosting.rules.rolls.effects import Swap, sources_of
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Roll, fate_roll
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE
from utopia_nb.games.ghosting.rules.rolls.skills import skill_named

ATTACKS: dict[str, Track] = {
    "Shoot": "physical",
    "Fight": "physical",
    "Troll": "mental",
    "Hack": "mental",
    "Pilot": "physical",
}
DEFENSES = {"Fight": ("Fight", "Move"), "Hack": ("Hack", "Will"), "Pilot": ("Pilot", "Move")}
TRACK_DEFENSES = {
    "physical": ("Move",),
    "mental": ("Will",),
    "standing": ("Resources", "Contact", "Friend"),
}
LONG_RANGE = "long range"

Trade = tuple[Option, Callable[[], None]]


@dataclass
class Strike:
    """An attack in progress. Hooks may change any of it before the dice."""

    attacker: Figure
    defender: Figure
    skill: str
    hostile: bool = False
    """The opposition is attacking, so the roll is the defender's."""
    weapon: str = ""
    track: Track | None = None
    """By default, the one that its skill harms."""
    defense: str = ""
    """By default, the defender's best."""
    scale: int = 0
    """The weapon's, where it is above the attacker's."""
    worse: bool = False
    zone: bool = False
    """It is an attack on a whole zone."""
    tags: set[str] = field(default_factory=set)
    """For the effects of both sides."""
    attack: Side = field(default_factory=Side)
    guard: Side = field(default_factory=Side)
    worth: dict[str, int] = field(default_factory=dict)
    using: tuple[str, ...] = ()
    """The stunts and gear that the player chose for their own attack."""
    shifts: int = 0
    """The attacker's, once the dice are final."""

    def check(self) -> Check:
        """Its roll, from the players' side."""
        attacker, defender = self.attacker.name, self.defender.name
        if self.hostile:
            task = f"{defender} defends against {attacker}"
            return Check("defend", task, self.guard, self.attack, worth=self.worth)
        task = f"{attacker} attacks {defender}"
        return Check("attack", task, self.attack, self.guard, worth=self.worth)


arming: Hook[[GhostingPlay, Figure], Iterable[Option]] = Hook()
"""The weapons that a figure can attack with."""
before_attack: Hook[[GhostingPlay, Strike], None] = Hook()
"""Before range is checked and the odds are shown. `skill` is blank if the player left it so."""
trading: Hook[[GhostingPlay, Strike], Iterable[Trade]] = Hook()
"""What our side can take for its style in place of the usual, attacking or defending."""
after_attack: Hook[[GhostingPlay, Strike], None] = Hook()


def best_attack(figure: Figure, track: Track = "physical") -> str:
    """The skill that a figure attacks with."""
    skills = ("Shoot", "Fight") if track == "physical" else ("Troll", "Hack")
    return max(skills, key=figure.rating)


def resolve(play: GhostingPlay, strike: Strike, how: How) -> Roll:
    """Roll an attack and apply what comes of it. It does not end the turn."""
    strike.using = () if strike.hostile else how.using
    before_attack(play, strike)
    attacker, defender, conflict = strike.attacker, strike.defender, current(play)
    usual = best_attack(attacker, conflict.track if conflict else "physical")
    strike.skill = skill_named(strike.skill or usual, (*attacker.skills, strike.attack.skill))
    if conflict and conflict.track == "standing":
        strike.track = strike.track or ("standing" if strike.hostile else "mental")
    track = strike.track = strike.track or ATTACKS.get(strike.skill, "physical")
    strike.tags |= {
        track,
        range_between(play, attacker, defender),
        f"{strike.skill.lower()} attack",
    }
    if track == "physical":
        _check_reach(play, strike)
    strike.attack.figure, strike.attack.skill = attacker, strike.skill
    strike.guard.figure, strike.guard.skill = defender, _defense(play, strike, track)
    strike.attack.tags |= strike.tags
    strike.guard.tags |= strike.tags
    roll = fate_roll(play, strike.check(), how)
    strike.shifts = -roll.shifts if strike.hostile else roll.shifts
    if roll.shifts >= STYLE:
        _style(play, strike)
    elif strike.shifts == 0 or strike.shifts <= -STYLE:
        boost(play, hostile=strike.hostile or strike.shifts < 0)
    if strike.shifts > 0:
        wound(play, defender, Hit(strike.shifts, track, strike.hostile, strike.worse, strike.zone))
        if strike.skill == "Pilot":
            wound(play, attacker, Hit(strike.shifts, track, not strike.hostile))
    after_attack(play, strike)
    return roll


def wound(play: GhostingPlay, victim: Figure, hit: Hit) -> None:
    """Harm a figure, and count its consequences towards a concession."""
    taken = harm(play, victim, hit)
    if seat := seated(play, victim):
        reseat(play, victim.id, consequences=seat.consequences + taken)


def _check_reach(play: GhostingPlay, strike: Strike) -> None:
    attacker, defender = strike.attacker, strike.defender
    zones = distance(play, attacker, defender)
    if strike.skill == "Fight":
        play.require(not zones, f"{defender.name} is in another zone. Move there to Fight.")
    else:
        play.require(
            not grappled(play, attacker),
            f"{attacker.name} is grappled, and can only Fight until they overcome the hold.",
        )
        play.require(
            "farther" not in strike.tags or LONG_RANGE in strike.tags,
            f"{defender.name} is {zones} zones away, and small arms reach 3.",
        )
    seat = seated(play, defender)
    gap = defender.scale - max(attacker.scale, strike.scale) - bool(seat and seat.exposed)
    if not strike.hostile:
        fix = "Find a weak spot first." if gap == 1 else "It takes a bigger gun or another plan."
        play.require(gap < 1, f"{defender.name} is too heavily built for that attack. {fix}")


def _defense(play: GhostingPlay, strike: Strike, track: Track) -> str:
    defender = strike.defender
    usual = TRACK_DEFENSES[track]
    allowed = usual if track == "standing" else DEFENSES.get(strike.skill, usual)
    if not strike.defense:
        return max(allowed, key=defender.rating)
    skill = skill_named(strike.defense, defender.skills)
    swaps = gather(sources_of(play, defender), Swap, {"defend", *strike.tags})
    play.require(
        not strike.hostile or skill in (*allowed, *(each.effect.skill for each in swaps)),
        f"Against {strike.skill}, defend with {' or '.join(allowed)}.",
    )
    return skill


def _style(play: GhostingPlay, strike: Strike) -> None:
    def take_boost() -> None:
        strike.shifts -= not strike.hostile
        boost(play)

    trades = trading.gather(play, strike)
    if strike.hostile:
        trades.append((Option(name="boost", label="Take a boost"), take_boost))
    else:
        less = f"Hit for {strike.shifts - 1} and gain a boost."
        trades.append((Option(name="boost", label="Trade a shift", hint=less), take_boost))
        full = Option(name="full hit", hint=f"Hit for {strike.shifts}.")
        trades.append((full, lambda: None))
    answer = play.ask("style", "Success with style. What do you take?", [o for o, _ in trades])
    next(apply for option, apply in trades if option.name == answer)()
