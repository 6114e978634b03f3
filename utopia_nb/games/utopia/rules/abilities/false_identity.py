"""The Charlatan's False Identity."""

from typing import Annotated

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Count, Name, Named
from utopia_nb.games.utopia.rules.abilities.held import holds, use_ability
from utopia_nb.games.utopia.rules.actions.people import Resolve, Target, resolve_of, roll_for_npc
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.people.npcs import npc
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, Stakes, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.table.house_rules import ties_succeed
from utopia_nb.story.world.deeds import record_deed

FALSE_IDENTITY = "False Identity"
PRICES: dict[Lifestyle, int] = {"murkblood": 1, "lowborn": 2, "riser": 4, "highborn": 6}


class Identity(Named):
    """A persona, and the deception total that scrutiny must beat."""

    kind = "identity"
    station: Lifestyle
    cover: Count


def _stations(_: UtopiaPlay) -> list[Option]:
    return [Option(name=s, label=f"{s.capitalize()} {price}") for s, price in PRICES.items()]


def _identities(play: UtopiaPlay) -> list[str]:
    return [identity.name for identity in play.mine(Identity)]


@rule("Abilities", title="False Identity: create", offered=holds(FALSE_IDENTITY))
def false_identity(
    play: UtopiaPlay,
    name: Annotated[Name, Input("Going by", hint="Dr. Vale")],
    *,
    station: Annotated[Lifestyle, Input("Station and price", _stations)] = "lowborn",
    how: How,
) -> None:
    """Buy a persona's papers and clothes. Your deception total is what scrutiny must beat."""
    use_ability(play, FALSE_IDENTITY)
    pay(play, PRICES[station], f"A {station} identity")
    roll = skill_roll(play, Check(FALSE_IDENTITY, "deception", Pool(), name, {"unopposed"}), how)
    cover = 0 if roll.doomed else roll.total + play.sum("cover", roll.crits.count("upper hand"))
    for old in play.mine(Identity):
        if fold(old.name) == fold(name):
            play.remove(old)
    play.create(Identity, name=name, station=station, cover=cover)
    play.remark(f"New identity: {name}, {station}, cover {cover}", "effect")


@rule("Abilities", title="False Identity: face scrutiny", tags=["free"], offered=_identities)
def face_scrutiny(
    play: UtopiaPlay,
    identity: Annotated[Name, Input("As", _identities)],
    *,
    person: Target = "",
    determination: Resolve = 1,
) -> None:
    """Someone checks you or your papers. The chance shown is that the cover holds."""
    persona, examiner = play.named(Identity, identity, play.mine(Identity)), npc(play, person)
    dice = resolve_of(examiner, determination)
    # The examiner is the one rolling, so a tie goes the other way.
    cover = Pool().plus(persona.cover, "cover")
    play.foresee(Stakes("deception", cover, dice, set(), ties_succeed=not ties_succeed(play)))
    task = f"{examiner.name if examiner else 'Someone'} checks {persona.name}"
    blown = roll_for_npc(play, task, dice, fixed_difficulty(persona.cover))
    play.remark("They see through it" if blown else "The cover holds", "effect")
    if examiner:
        record_deed(play, examiner.id, "deceived", f"posing as {persona.name}", serious=blown)


@rule(timing="any")
def drop_identity(play: UtopiaPlay, identity: Name) -> None:
    """Give up a false identity."""
    persona = play.named(Identity, identity, play.mine(Identity))
    play.remove(persona)
    play.remark(f"The identity of {persona.name} is dropped.")
