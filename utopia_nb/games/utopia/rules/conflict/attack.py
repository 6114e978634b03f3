"""The Attack move, and Kill Shot."""

from dataclasses import replace

from utopia_nb.core.errors import PlayError
from utopia_nb.games.utopia.rules.abilities.held import use_ability
from utopia_nb.games.utopia.rules.abilities.psychic_pool import PSYCHIC, channel
from utopia_nb.games.utopia.rules.conflict.blows import Blow
from utopia_nb.games.utopia.rules.conflict.defenses import blast, complicate
from utopia_nb.games.utopia.rules.conflict.effects import (
    Blast,
    FiresDarts,
    RapidFire,
    Spread,
    TimeStop,
)
from utopia_nb.games.utopia.rules.conflict.entrances import MOST_FOES
from utopia_nb.games.utopia.rules.conflict.fights import Round, first_of, is_out
from utopia_nb.games.utopia.rules.conflict.harm import (
    take_out,
)
from utopia_nb.games.utopia.rules.conflict.hits import Strike, land
from utopia_nb.games.utopia.rules.conflict.moves import Turn, move_check, turn_in
from utopia_nb.games.utopia.rules.conflict.records import current, me, ranked, standing, update
from utopia_nb.games.utopia.rules.conflict.weapons import TELEKINESIS, Arm, Wield, pick_arm
from utopia_nb.games.utopia.rules.gear.bonuses import wielding
from utopia_nb.games.utopia.rules.gear.items import Item, reach, spend, working
from utopia_nb.games.utopia.rules.play import UNDER, UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How, fixed_difficulty, stakes_of
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN
from utopia_nb.games.utopia.rules.rolls.skills import skill_named

KILL_SHOT = "Kill Shot"
KILLING_BLOW = Blow(fixed="debilitating")
CLEAN_MOVES = 2
ATTACK_DIE = "attack die"
BEST_WEAPON = Wield()


def strike_of(play: UtopiaPlay, wield: Wield = BEST_WEAPON, how: How = PLAIN) -> Strike:
    """Plan an attack, against the easiest foe. A read-only play will do."""
    fight = current(play)
    easiest = first_of(ranked(play))
    if not fight.combat:
        if wield.weapon or wield.darts or wield.rapid_fire:
            raise PlayError("A confrontation is fought with words. Leave the weapon out.")
        return Strike(move_check(play, "Attack", "persuasion", easiest), Arm("", ("persuasion",)))
    skill = wield.skill and skill_named(wield.skill)
    arm = pick_arm(play, wield.weapon, skill)
    play.require(not skill or skill in arm.skills, f"{arm.name} is not used with {skill}.")
    skill = skill or play.character.best_at(arm.skills)
    strike = Strike(move_check(play, "Attack", skill, easiest), arm)
    check = strike.check
    check.extra.add(ATTACK_DIE in fight.supplies, 6, "Forge Pack")
    if arm.item:
        _load(play, strike, arm.item, wield)
    elif wield.darts:
        raise PlayError("Darts need a Dart Launcher, or a gun with its upgrade.")
    if arm.name == TELEKINESIS:
        check.extra.add(wield.psychic_dice, 6, PSYCHIC)
        check.tags.add(PSYCHIC)
    if wield.rapid_fire:
        play.require(arm.has(RapidFire) and not strike.dart, f"{arm.name} has no rapid fire.")
        check.disadvantages.append("rapid fire")
    stakes = stakes_of(play, check, how)
    edge = {"advantage"} if len(stakes.advantages) > len(stakes.disadvantages) else set()
    strike.tags = stakes.tags | edge
    strike.blow = arm.blow(strike.tags, rapid=wield.rapid_fire)
    strike.targets = max([strike.targets, *(e.targets for e in arm.has(Spread, strike.tags))])
    return strike


def _load(play: UtopiaPlay, strike: Strike, weapon: Item, wield: Wield) -> None:
    check, arm = strike.check, strike.arm
    check.tags |= wielding(play, weapon)
    if charge := sum(effect.d6 for effect in arm.has(Blast)):
        strike.targets = MOST_FOES
        check.extra.add(charge, 6, "blast")
        for skill in ("science", "engineering"):
            check.extra.add(min(1, play.character.skills[skill]), 6, skill)
    elif wield.distance and wield.distance > (reach(play, weapon) or wield.distance):
        check.disadvantages.append("out of range")
    if wield.darts or arm.darts_only:
        play.require(arm.has(FiresDarts), f"{arm.name} does not fire darts.")
        quiver = working(play, "dart")
        if not quiver:
            raise PlayError(f"{play.character.name} has no darts. Buy some, or use another weapon.")
        strike.dart = play.named(Item, wield.darts, quiver) if wield.darts else quiver[0]
        check.tags.add("darts")


def _shoot(turn: Turn, strike: Strike, wield: Wield, how: How) -> None:
    """Make the roll, deal its wounds and take any in return."""
    play, arm = turn.play, strike.arm
    if arm.name == TELEKINESIS:
        channel(play, "telekinesis", wield.psychic_dice)
    update(play, weapon=arm.id)
    roll = turn.roll(strike.check, how)
    land(turn, strike)
    if strike.dart:
        spend(play, strike.dart)
    turn.take_the_worst()
    if arm.item and arm.has(Blast):
        spend(play, arm.item)
        if wield.in_the_blast and not arm.item.harmless and not is_out(play):
            complicate(play)
            blast(play, "the blast", fixed_difficulty(roll.total))
    complicate(play)


@rule(tags=[UNDER, "lead"])
def attack(play: UtopiaPlay, round: Round = None, *, wield: Wield, how: How) -> None:
    """Deal a wound by how far you beat a foe, or take one by how far you fall short.

    `round` is the round's number, which is what makes the call safe to run again.
    """
    with turn_in(play, round) as turn:
        strike = strike_of(play, wield, how)
        if strike.arm.item and strike.arm.has(TimeStop):
            spend(play, strike.arm.item)
            for foe in turn.facing:
                take_out(play, foe, "frozen in time")
            play.foresee(None)
        else:
            _shoot(turn, strike, wield, how)


def kill_shot_refusal(play: UtopiaPlay) -> str:
    """Why a Kill Shot cannot be taken now, if it cannot."""
    if not current(play).combat or [foe.count for foe in standing(play)] != [1]:
        return "A Kill Shot needs combat with a single foe."
    clean = me(play).unhurt
    needed = f"A Kill Shot needs {CLEAN_MOVES} moves in a row without a wound, not {clean}."
    return needed * (clean < CLEAN_MOVES)


@rule(title=KILL_SHOT, tags=[UNDER])
def kill_shot(play: UtopiaPlay, round: Round = None, *, wield: Wield, how: How) -> None:
    """After two moves unhurt against a lone foe, any success is a debilitating wound."""
    with turn_in(play, round) as turn:
        use_ability(play, KILL_SHOT)
        refusal = kill_shot_refusal(play)
        play.require(not refusal, refusal)
        strike = strike_of(play, wield, how)
        play.require(strike.check.skill, "A Kill Shot is made with a weapon skill or unarmed.")
        strike.check.task = KILL_SHOT
        update(play, hurt=True)  # Hit or miss, the count starts again.
        _shoot(turn, replace(strike, blow=KILLING_BLOW), wield, how)
