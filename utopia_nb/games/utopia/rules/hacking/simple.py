"""Hacks of one roll: a low-level system, or the virus on your own relay."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.gear.items import Item, held
from utopia_nb.games.utopia.rules.hacking.access import (
    OWN_RELAY,
    VIRUS,
    approach,
    can_hack,
    enter,
    hack_check,
    is_guarded,
    lock_out,
    require_hacking,
)
from utopia_nb.games.utopia.rules.hacking.programs import floods
from utopia_nb.games.utopia.rules.hacking.records import hack_of
from utopia_nb.games.utopia.rules.hacking.relays import Infection, Relay, disinfect, relay_of
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger, fixed_difficulty
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.week.danger import take_risk
from utopia_nb.games.utopia.rules.world.terminals import TERMINAL, out_of_order
from utopia_nb.story.world.deeds import Robbed, done_to, record_deed

VIRUS_DIFFICULTY = 15


@rule("Skill actions", title="Simple hack", offered=can_hack)
def hack(
    play: UtopiaPlay,
    system: Annotated[Name, Input("System", hint="the side door's keypad")],
    *,
    robs: Robbed = "",
    how: How,
) -> None:
    """Open a lock, an alarm or a password with one roll; failing locks you out. A guarded or
    remote system takes a complex hack, in the Hack panel."""
    approach(play, system)
    victim = done_to(play, robs)
    play.require(not is_guarded(play, system), f"{system} is guarded: it takes a complex hack.")
    if any(out_of_order(play, system)):
        return
    check = hack_check(play, system, against_danger(play))
    check.tags |= {"obstacle", TERMINAL}
    for flood in floods(play):
        # Over one roll, a d6 off the difficulty and a d6 on the total give the same margin.
        check.extra.add(1, 6, flood)
    roll = skill_roll(play, check, how)
    take_risk(play)
    if roll.success:
        enter(play, system)
        play.remark(f"In: {system}", "effect")
        record_deed(play, victim, "robbed", system)
    else:
        lock_out(play, system)
        play.remark("Locked out for the week", "effect")


def infected_relays(play: UtopiaPlay) -> list[Relay]:
    """The relays that carry a virus."""
    if not play.state.all(Infection):
        return []
    ids = [*(item.id for item in held(play, "relay")), play.character.id]
    return [relay for each in ids if (relay := relay_of(play, each)).infected]


def _infected_options(play: UtopiaPlay) -> list[Option]:
    found = infected_relays(play)
    return [Option(name=relay.id, label=relay.name) for relay in found if len(found) > 1]


@rule("Skill actions", title="Remove a virus", offered=infected_relays)
def remove_virus(
    play: UtopiaPlay, relay: Annotated[Line, Input("From", _infected_options)] = "", *, how: How
) -> None:
    """Clean an infected relay: hacking against 15, with the virus's own disadvantage."""
    wanted = relay if relay in ("", play.who) else play.named(Item, relay, held(play, "relay")).id
    found = [each for each in infected_relays(play) if wanted in ("", each.id)]
    if not found:
        raise PlayError("There is no virus to remove.")
    require_hacking(play)
    play.require(not hack_of(play), "A virus can be removed only between hacks.")
    against, task = fixed_difficulty(VIRUS_DIFFICULTY), f"Clean {found[0].name}"
    check = Check("Remove a Virus", "hacking", against, task, {OWN_RELAY}, disadvantages=[VIRUS])
    if skill_roll(play, check, how).success:
        disinfect(play, found[0])
        play.remark("The virus is gone", "effect")
