"""A weapon's part in an attack: its qualities, autofire, blasts and recoil."""

from collections.abc import Iterable

from utopia_nb.core.dice.pool import Bonus
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, plural
from utopia_nb.core.state.prompts import Option
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, boost, place_aspect
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Figure
from utopia_nb.games.ghosting.rules.conflict.attacks import (
    LONG_RANGE,
    Strike,
    Trade,
    after_attack,
    arming,
    before_attack,
    resolve,
    trading,
)
from utopia_nb.games.ghosting.rules.conflict.initiative import (
    current,
    distance,
    grappled,
    seated,
    standing,
)
from utopia_nb.games.ghosting.rules.gear.ammo import in_hand, mark_ammo, recoil_of, require_ammo
from utopia_nb.games.ghosting.rules.gear.bonuses import SPRAY, STRIKE, armored, burst, wielding
from utopia_nb.games.ghosting.rules.gear.catalog import Autofire
from utopia_nb.games.ghosting.rules.gear.inventory import (
    Held,
    at_hand,
    carried,
    draw,
    embodied,
    owned,
    use_up,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay
from utopia_nb.games.ghosting.rules.rolls.checks import How

SPLASH = "splash"
"""The tag of an attack on someone else in the target's zone."""
SAVED, STEADY = "save ammo", "ride the recoil"
SPRAY_AMMO = 2
COVER_AGAINST_SOFT_ROUNDS = 3


@arming.join
def _weapons(play: GhostingPlay, figure: Figure) -> Iterable[Option]:
    for held in carried(play, figure):
        if held.gear.attack:
            ammo = f" ({held.left}/{held.capacity})" if held.capacity else ""
            yield Option(name=held.name, label=held.name + ammo)


def _choose(play: GhostingPlay, strike: Strike) -> Held | None:
    """The weapon that was named, or else the one in hand for the skill."""
    attacker, conflict = strike.attacker, current(play)
    if itself := embodied(play, attacker):
        strike.skill = strike.skill or itself.gear.effect
        return itself
    if strike.weapon:
        held = at_hand(play, attacker, strike.weapon)
        if not held.gear.attack:
            fix = "Set it off with trigger." if held.gear.effect else "Name a weapon."
            raise PlayError(f"{held.name} makes no attack of yours. {fix}")
        strike.skill = strike.skill or held.gear.attack
        fits = fold(strike.skill) == fold(held.gear.attack)
        play.require(fits, f"{held.name} attacks with {held.gear.attack}, not {strike.skill}.")
        return held
    gun, character = in_hand(play, attacker, "Shoot"), isinstance(attacker, Character)
    if not strike.skill and (not conflict or conflict.track == "physical"):
        near = not distance(play, attacker, strike.defender)
        unarmed = bool(grappled(play, attacker)) or (character and not gun)
        fists = unarmed or (near and attacker.rating("Fight") > attacker.rating("Shoot"))
        strike.skill = "Fight" if fists else "Shoot"
    if fold(strike.skill) == "shoot":
        play.require(gun or not character, f"{attacker.name} has no gun to Shoot with.")
        return gun
    return in_hand(play, attacker, "Fight") if fold(strike.skill) == "fight" else None


def _in_cover(play: GhostingPlay, strike: Strike) -> bool:
    """Cover is the players' unless the opposition has an invoke on it."""
    covers = (aspect for aspect in play.state.all(Aspect) if "cover" in aspect.tags)
    return any(strike.hostile != bool(cover.hostile) for cover in covers)


def _wired(play: GhostingPlay, figure: Figure) -> bool:
    cyborg = isinstance(figure, Character) and figure.cyberbody
    implants = any(held.gear.implanted for held in owned(play, figure))
    return cyborg or implants or isinstance(figure, Extra)


def _extra_ammo(strike: Strike, held: Held) -> int:
    using = set(map(fold, strike.using))
    bursts = (n for n in range(1, held.total(Autofire) + 1) if fold(burst(n)) in using)
    return max(bursts, default=0) + SPRAY_AMMO * (fold(SPRAY) in using)


@before_attack.join
def _arm(play: GhostingPlay, strike: Strike) -> None:
    held, defender = _choose(play, strike), strike.defender
    about = {"armored": armored(play, defender), "cover": _in_cover(play, strike)}
    strike.tags |= {STRIKE, *(tag for tag, true in about.items() if true)}
    if defender.scale:
        strike.tags.add("large")
    if not held:
        strike.tags |= {"ballistic"} if fold(strike.skill) == "shoot" else set()
        return
    strike.weapon, strike.scale = held.name, max(strike.scale, held.gear.scale)
    strike.tags |= held.tags
    strike.attack.tags.add(wielding(held))
    sprayed = SPLASH in strike.tags or fold(SPRAY) in map(fold, strike.using)
    strike.zone = sprayed or "zone" in held.tags
    strike.worse |= "hollowpoints" in held.tags
    if "reduced penetration" in held.tags:
        strike.worth["cover"] = COVER_AGAINST_SOFT_ROUNDS
    if "resisted by physique" in held.tags and not strike.hostile:
        strike.defense = "Physique"
    zones, reach = distance(play, strike.attacker, defender), held.gear.reach
    if "limited range" in held.tags and zones:
        strike.guard.bonuses.append(Bonus(zones, "Limited Range"))
    if zones <= reach:
        strike.tags.add(LONG_RANGE)
    elif not strike.hostile and held.gear.attack != "Fight":
        strike.tags.add(LONG_RANGE)
        far = f"{defender.name} is {plural(zones, 'zone')} away"
        play.require(False, f"{far}, and {held.name} can only reach {reach}.")
    if SPLASH not in strike.tags:
        extra, most = _extra_ammo(strike, held), held.total(Autofire)
        play.require(not most or extra <= most, f"{held.name} marks at most {most} extra ammo.")
        require_ammo(play, held, 1 + extra)
        wired = "emp" not in held.tags or _wired(play, defender)
        play.require(wired, f"{defender.name} has no implants for an EMP to harm.")


def _weapon(play: GhostingPlay, strike: Strike) -> Held | None:
    return next((h for h in owned(play, strike.attacker) if h.name == strike.weapon), None)


@trading.join
def _trades(play: GhostingPlay, strike: Strike) -> Iterable[Trade]:
    held, attacker = _weapon(play, strike), strike.attacker
    if SPLASH in strike.tags:
        return
    if strike.hostile:
        if held and held.left > 1:
            waste = Option(name="waste their ammo", hint=f"{attacker.name} marks 1 more.")
            yield waste, lambda: mark_ammo(play, attacker, held, 1)
        blades = any("swordbreaker" in each.tags for each in carried(play, strike.defender))
        if blades and strike.skill == strike.guard.skill == "Fight":
            wreck = Option(name="swordbreaker", hint="They get the aspect Weapon Destroyed.")
            yield wreck, lambda: _break_weapon(play, attacker, held)
    elif held:
        hit = f"Hit for {strike.shifts}"
        if held.capacity:
            save = Option(name=SAVED, hint=f"{hit}, and mark 1 ammo less.")
            yield save, lambda: strike.tags.add(SAVED)
        if recoil_of(attacker, held) > 1:
            steady = Option(name=STEADY, hint=f"{hit}, and give away no boost.")
            yield steady, lambda: strike.tags.add(STEADY)


def _break_weapon(play: GhostingPlay, owner: Figure, held: Held | None) -> None:
    place_aspect(play, "Weapon Destroyed", 1, on=owner.id)
    if held and not embodied(play, owner):
        use_up(play, owner, held)


@after_attack.at(0)
def _fired(play: GhostingPlay, strike: Strike) -> None:
    held, attacker = _weapon(play, strike), strike.attacker
    if not held or SPLASH in strike.tags:
        return
    draw(play, attacker, held.name)
    mark_ammo(play, attacker, held, 1 + _extra_ammo(strike, held) - (SAVED in strike.tags))
    if recoil_of(attacker, held) > 1 and STEADY not in strike.tags:
        boost(play, "Driven Back by Recoil", hostile=not strike.hostile)
    if strike.zone:
        _splash(play, strike, held)
    if "single use" in held.tags and not embodied(play, attacker):
        use_up(play, attacker, held)
        play.remark(f"Used up: {held.name}", "effect")


def _splash(play: GhostingPlay, strike: Strike, held: Held) -> None:
    """Attack the rest of the target's zone. Autofire spares friends, and a blast does not."""
    attacker, centre = strike.attacker, seated(play, strike.defender)
    how = How(using=tuple(name for name in strike.using if name.lower().startswith("autofire")))
    for seat in standing(play):
        victim = play.figure(seat.id)
        if (
            centre
            and seat.zone == centre.zone
            and seat.id not in (centre.id, attacker.id)
            and ("zone" in held.tags or seat.foe == centre.foe)
            and ("emp" not in held.tags or _wired(play, victim))
            and victim.scale <= max(attacker.scale, strike.scale) + seat.exposed
        ):
            again = Strike(attacker, victim, strike.skill, not seat.foe, held.name, tags={SPLASH})
            resolve(play, again, how if seat.foe else How())
