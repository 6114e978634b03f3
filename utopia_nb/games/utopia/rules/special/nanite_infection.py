"""Nanophage, Cybernetic Evolution: the infection, and the husks that spread it."""

from collections.abc import Iterable
from math import ceil

from utopia_nb.core.content.effects import Source
from utopia_nb.core.errors import PlayError
from utopia_nb.games.utopia.rules.characters.bodies import bodiless
from utopia_nb.games.utopia.rules.characters.character import Wound
from utopia_nb.games.utopia.rules.conflict.datawave import reborn
from utopia_nb.games.utopia.rules.conflict.harm import wounded_by
from utopia_nb.games.utopia.rules.conflict.records import Foe, standing
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, fixed_difficulty, rolled_difficulty
from utopia_nb.games.utopia.rules.rolls.effects import Condition, Disadvantage, Harder, sourcing
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.rolls.solvable import solvable_unless
from utopia_nb.games.utopia.rules.special.exposure import LEFT_HOME, around, due_roll, forced
from utopia_nb.games.utopia.rules.special.switches import GROUP, require_running, worst
from utopia_nb.games.utopia.rules.special.trackers import Badge, showing, track, tracked
from utopia_nb.games.utopia.rules.week.sphere_phase import (
    Due,
    Tick,
    billing,
    ticked,
    ticking,
    week_closed,
)
from utopia_nb.games.utopia.rules.week.threats import Headcount, threaten

EVOLUTION = "Cybernetic Evolution"
INFECTION = "Nanite infection"
LIMBS = "Limbs severed"
NANITES = "nanites"
LAST_LEVEL = 5

_SOCIAL = ("deception", "persuasion")
_MOVING = (*_SOCIAL, "athletics", "dodge")
# The skills that each level of infection hampers; an empty list is every skill.
HAMPERED = {2: _SOCIAL, 3: _MOVING, 4: (*_MOVING, "melee weapons", "unarmed combat"), 5: ()}


def _level(play: UtopiaPlay) -> int:
    return tracked(play, INFECTION)


def _set_level(play: UtopiaPlay, level: int) -> None:
    name = play.character.name
    if level > LAST_LEVEL:
        track(play, INFECTION, 0)
        play.update(dead=True)
        play.remark(f"{name} dies, and a husk gets up.", "warning")
    elif level > 0:
        track(play, INFECTION, level)
        play.remark(f"{name}'s nanite infection is at level {level}.", "warning")
    else:
        track(play, INFECTION, 0)
        play.remark(f"{name} is rid of the nanites. The marks remain.")


def _worsen_next_roll(play: UtopiaPlay, why: str) -> None:
    text, effects = "The next roll against nanites is 1d6 harder", [Harder(on=(NANITES,), d6=1)]
    play.create(Condition, name=why, until="used", effects=effects, text=text)
    play.remark(text, "effect")


def _weekly_roll(play: UtopiaPlay) -> Check | None:
    if _level(play):
        check = forced("Fight the infection", "tough", fixed_difficulty(16), NANITES)
        levels = play.character.skills
        check.extra.add(
            any(levels[s] for s in ("medicine", "science", "engineering")), 6, "training"
        )
        check.complicate = lambda: _worsen_next_roll(play, "Nanites adapt")
        return check
    if not bodiless(play) and (severity := worst(play, around(play, EVOLUTION))):
        against = rolled_difficulty(ceil(severity / 2), "nanophage")
        return forced("Resist the nanites", "tough", against, NANITES)
    return None


@ticking.at(2)
def _ask_about_home(play: UtopiaPlay) -> Iterable[Tick]:
    return [LEFT_HOME] if around(play, EVOLUTION) else []


@billing.at(1)
def _risk(play: UtopiaPlay) -> Iterable[Due]:
    if check := _weekly_roll(play):
        yield due_roll(play, check, "" if _level(play) else LEFT_HOME.name)


@week_closed.at(10)
def _progress(play: UtopiaPlay) -> None:
    level, check = _level(play), _weekly_roll(play)
    if check and not play.character.dead and (level or ticked(play, LEFT_HOME.name)):
        resisted = skill_roll(play, check).success
        if level or not resisted:
            _set_level(play, level + (-1 if resisted else 1))


@sourcing.at(8)
def _symptoms(play: UtopiaPlay) -> Iterable[Source]:
    if (skills := HAMPERED.get(_level(play))) is not None:
        yield Source(INFECTION, (Disadvantage(on=skills),))


@showing.at(3)
def _infection(play: UtopiaPlay) -> Iterable[Badge]:
    if level := _level(play):
        hampered = ", ".join(HAMPERED.get(level, ("nothing yet",))) or "every roll"
        yield Badge(f"{INFECTION} {level}/{LAST_LEVEL}", f"Disadvantage on {hampered}.", bad=True)
    if limbs := tracked(play, LIMBS):
        yield Badge(f"{LIMBS}: {limbs}")


@reborn.at(1)
def _new_body(play: UtopiaPlay) -> None:
    track(play, INFECTION, 0)
    track(play, LIMBS, 0)


@wounded_by.join
@solvable_unless(lambda duel: any("husk" in foe.tags for foe in standing(duel.play)))
def _husk_hit(play: UtopiaPlay, foe: Foe, _: Wound) -> None:
    if "husk" in foe.tags:
        _worsen_next_roll(play, "Husk wound")


@rule(GROUP, title="Meet a husk", tags=["free"], offered=lambda play: around(play, EVOLUTION))
def meet_husk(play: UtopiaPlay, *, count: Headcount = 1) -> None:
    """Run into a husk. Each wound from one makes your next roll against nanites 1d6 harder."""
    require_running(play, EVOLUTION)
    threaten(play, "Husks" if count > 1 else "A husk", count=count, cybernetic=True, tags=["husk"])


@rule(GROUP, title="Sever a limb", tags=["healing"], offered=_level)
def sever_limb(play: UtopiaPlay) -> None:
    """Cut off the limb where the infection is worst, lowering its level by 2."""
    if not _level(play):
        raise PlayError(f"{play.character.name} has no nanite infection.")
    play.require(tracked(play, LIMBS) < 4, f"{play.character.name} has no limbs left to lose.")
    track(play, LIMBS, tracked(play, LIMBS) + 1)
    play.remark(f"{play.character.name} loses a limb.", "warning")
    _set_level(play, _level(play) - 2)
