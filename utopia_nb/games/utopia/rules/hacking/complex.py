"""The complex hack: three successes against a rating, with a countermeasure for every slip."""

from math import ceil
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from utopia_nb.core.content.tables import Row
from utopia_nb.core.dice.pool import percent
from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, plural
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import LONGEST_LINE, Count, Line, Name, Note
from utopia_nb.core.text.quotes import clipped
from utopia_nb.games.utopia.rules.characters.money import gain_bravado
from utopia_nb.games.utopia.rules.gear.items import Item, break_item, entry_of, working
from utopia_nb.games.utopia.rules.hacking import countermeasures as rules
from utopia_nb.games.utopia.rules.hacking.access import approach, enter, lock_out, whole_hack
from utopia_nb.games.utopia.rules.hacking.getting_in import HackPosition, hack_position, round_check
from utopia_nb.games.utopia.rules.hacking.hack_solver import chance_with_floods
from utopia_nb.games.utopia.rules.hacking.jump import is_ghost
from utopia_nb.games.utopia.rules.hacking.programs import floods, programs
from utopia_nb.games.utopia.rules.hacking.records import Hack, HackRound, Result, System, hack_of
from utopia_nb.games.utopia.rules.hacking.relays import (
    Relay,
    best_relay,
    idle_relay,
    infect,
    relay_of,
    relays,
    spend_break,
)
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import How, Stakes, stakes_of
from utopia_nb.games.utopia.rules.rolls.effects import sources
from utopia_nb.games.utopia.rules.rolls.setbacks import remember
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.week.danger import add_danger, take_risk
from utopia_nb.games.utopia.rules.week.sphere_phase import week_closing
from utopia_nb.games.utopia.rules.week.threats import threaten
from utopia_nb.story.world.deeds import Robbed, done_to, record_deed

PROBED = 3
LISTED = 30
"""How many of the latest systems a form lists. Any can be named."""
SECURITY = {
    "business": (15, "Shops, and the networks of the lowborn"),
    "corporate": (20, "Government, corporations, clinics, gangs, and the well-off"),
    "military": (25, "Banks, mega-corporations, armies and crime syndicates"),
}
_ENDINGS: dict[str, Result] = {"boot": "booted", "destruction": "burnt out"}


class HackForecast(NamedTuple):
    """A hack before it begins."""

    ahead: HackPosition
    stakes: Stakes
    relay: Relay
    floods: list[str]

    @property
    def chance(self) -> float:
        """The chance of getting in."""
        return chance_with_floods(*self.ahead, len(self.floods))


def _levels(_: UtopiaPlay) -> list[Option]:
    return [
        Option(name=name, label=f"{name.capitalize()} {rating}", hint=who)
        for name, (rating, who) in SECURITY.items()
    ]


def _known(play: UtopiaPlay) -> list[str]:
    return [system.name for system in play.mine(System)[-LISTED:]]


def _routes(play: UtopiaPlay) -> list[str]:
    return _known(play) if "fork" in programs(play) else []


def _spare_relays(play: UtopiaPlay) -> list[Option]:
    found = relays(play)
    return [Option(name=relay.id, label=relay.name) for relay in found if len(found) > 1]


@rule(title="Complex hack")
def complex_hack(
    play: UtopiaPlay,
    system: Annotated[Name, Input("System", _known, free=True, hint="Saito's payroll")],
    *,
    security: Annotated[
        Literal["business", "corporate", "military"], Input("Security", _levels)
    ] = "business",
    knowledge: Annotated[Names, Input("Knowledge", lambda play: play.character.knowledge)] = (),
    through: Annotated[Line, Input("Fork through", _routes)] = "",
    rating: Annotated[
        Annotated[int, Field(ge=1, le=100)] | None, Input("Another rating", more=True)
    ] = None,
    relay: Annotated[Line, Input("Relay", _spare_relays, more=True)] = "",
    robs: Robbed = "",
) -> None:
    """Begin hacking a guarded or remote system. Your Codebreaker, DDoS and Probe run by themselves.

    Then make its rolls on what this returns: `hack.hack_roll(1)`, `hack.hack_roll(2)`, and so on.
    `security` is "business" (15), "corporate" (20) or "military" (25). `knowledge` adds to every
    roll. With Fork, `through` names a system that you have got into before.
    """
    if under_way := hack_of(play):
        raise PlayError(f"The hack on {under_way.name} is under way. Finish it, or jack out.")
    approach(play, system)
    plan = Hack(
        id="",
        name=system,
        rating=rating or SECURITY[security][0],
        relay=_choose_relay(play, relay).id,
        knowledge=knowledge,
        through=_route(play, through, system),
        victim=done_to(play, robs),
    )
    stakes = stakes_of(play, round_check(play, plan), How(knowledge=knowledge))
    if play.recorder.preview:
        ahead = hack_position(play, plan, stakes)
        play.foresee(HackForecast(ahead, stakes, relay_of(play, plan.relay), floods(play)))

    take_risk(play)
    heading = play.under = play.remark(_headline(plan, "under way")).id
    cuts = [(name, play.sum("DDoS", 1)) for name in floods(play)]
    for name, cut in cuts:
        play.remark(f"{name}: −{cut} difficulty", "effect")
    probed = [play.consult(rules.TABLE) for _ in range(PROBED * ("probe" in programs(play)))]
    if probed:
        play.remark(f"Probe: {', then '.join(map(rules.name_of, probed))}", "effect")
    fields = plan.model_dump(exclude={"id", "who"})
    play.create(Hack, **fields | {"heading": heading, "floods": cuts, "probed": probed})


@rule(title="Hacking roll", tags=["under hack"])
def hack_roll(
    play: UtopiaPlay, number: Annotated[Count, Input(hidden=True)] = 0, *, how: How
) -> None:
    """Make the hack's next roll. A failure or a 1 sets off a countermeasure.

    `number` tells one roll from the next, so that running the cell again rolls nothing twice.
    The outcome's `result` is None until the hack ends: then "in", "booted" or "burnt out".
    """
    hack = _under_way(play)
    play.require(
        hack.relay in (play.who, *(relay.id for relay in relays(play))),
        "The relay that this hack runs on is broken, stowed or gone. Jack out.",
    )
    how = how.model_copy(update={"knowledge": (*hack.knowledge, *how.knowledge)})
    roll = skill_roll(play, round_check(play, hack), how)
    hack = play.change(hack, rolls=hack.rolls + 1, progress=hack.progress + roll.success)
    hack, result, met = _check_floods(play, hack), None, ""
    if roll.complication or not roll.success:
        row = hack.probed[0] if hack.probed else play.consult(rules.TABLE)
        result, met = _meet(play, play.change(hack, probed=hack.probed[1:]), row, how), row.tag
        hack = play.state.get(Hack, hack.id)
    if result is None and hack.progress >= hack.needed:
        result = "in"
    standing = {"progress": hack.progress, "needed": hack.needed, "countermeasure": met}
    text = f"{hack.progress} of {hack.needed}"
    play.note(HackRound, text=text, style="effect", result=result, **standing)
    if result:
        _end(play, hack, result)


@rule(title="Jack out", tags=["under hack", "free"])
def jack_out(play: UtopiaPlay) -> None:
    """Give up the hack. If you have been traced, you get to act before anyone arrives."""
    _end(play, _under_way(play), "jacked out")


@week_closing.at(3)
def _end_with_the_week(play: UtopiaPlay) -> None:
    if hack_of(play):
        jack_out(play)
        play.under = None


def _under_way(play: UtopiaPlay) -> Hack:
    hack = hack_of(play)
    if hack is None:
        raise PlayError("No hack is under way. Begin one with complex_hack.")
    play.under = hack.heading
    return hack


def _choose_relay(play: UtopiaPlay, name: str) -> Relay:
    if name:
        return relay_of(play, play.named(Item, name, working(play, "relay")).id)
    play.require(
        relays(play) or is_ghost(play),
        f"A complex hack needs a working Hacking Relay. {idle_relay(play)}".strip(),
    )
    return best_relay(play)


def _route(play: UtopiaPlay, through: str, target: str) -> str:
    if not through:
        return ""
    play.require("fork" in programs(play), "Routing a hack through another system needs Fork.")
    route = play.named(System, through, play.mine(System))
    if fold(route.name) == fold(target):
        raise PlayError("A hack cannot be routed through its own target. Choose another system.")
    return route.name


def _check_floods(play: UtopiaPlay, hack: Hack) -> Hack:
    holding = []
    for name, cut in hack.floods:
        if play.sum("DDoS", 1, 10) > rules.FLOOD_BLOCKED:
            holding.append((name, cut))
        else:
            play.remark(f"{name} is blocked", "effect")
    return play.change(hack, floods=holding)


def _meet(play: UtopiaPlay, hack: Hack, row: Row, how: How) -> Result | None:
    """Divert a countermeasure, break it or suffer it. It may end the hack."""
    name, relay = rules.name_of(row), relay_of(play, hack.relay)
    if hack.through and row.tag in rules.DIVERTED:
        play.change(hack, met=(*hack.met, (name, "diverted")))
        play.remark(f"{name} strikes {hack.through} instead", "effect")
        return None
    if relay.breaks_left and _breaks(play, hack, row, how):
        spend_break(play, relay)
        play.change(hack, met=(*hack.met, (name, "broken")))
        play.remark(f"{name}, cancelled by a break", "effect")
        return None

    hack = play.change(hack, met=(*hack.met, (name, "hit")))
    play.remark(row.text, "warning")
    match row.tag:
        case "firewall":
            play.change(hack, firewalls=hack.firewalls + rules.FIREWALL)
        case "encryption":
            play.change(hack, needed=hack.needed + 1)
        case "virus":
            infect(play, relay)
        case "tracer":
            add_danger(play, rules.TRACER, "traced")
            play.change(hack, hunted=hack.hunted or play.character.danger >= rules.HUNTED_AT)
        case "destruction" if item := play.state.find(Item, relay.id):
            price = ceil(entry_of(play, item).cost / 4)
            break_item(play, item, "overheated", repair_cost=price)
    return _ENDINGS.get(row.tag)


def _breaks(play: UtopiaPlay, hack: Hack, row: Row, how: How) -> bool:
    """Ask whether to spend a break, with the chance of getting in either way."""
    chosen = {fold(name) for name in how.using}
    using = [s.name for s in sources(play) if s.uses is None and fold(s.name) in chosen]
    again = how.model_copy(update={"bravado": 0, "using": tuple(using)})
    ahead = hack_position(play, hack, stakes_of(play, round_check(play, hack), again))
    left = plural(ahead.at.breaks - 1, "break")
    spend = f"Cancel it, leaving {left} this week: {percent(ahead.if_broken())} to get in."
    offers = [
        Option(name="break", label="Use a break", hint=spend),
        Option(name="take it", hint=f"{percent(ahead.if_struck(row.tag))} to get in."),
    ]
    return play.ask("countermeasure", row.text, offers) == "break"


def _headline(hack: Hack, state: str) -> str:
    return f"Hack on {hack.name} (rating {hack.rating}): {state}."


def _end(play: UtopiaPlay, hack: Hack, result: Result) -> None:
    play.remove(hack)
    if hack.rolls:
        remember(play, whole_hack(hack.name), success=result == "in")
    if result == "in":
        enter(play, hack.name, hack.rating)
        play.remark(f"In: {hack.name}", "effect")
        gain_bravado(play, "hack")
        record_deed(play, hack.victim, "robbed", hack.name)
    else:
        lock_out(play, hack.name)
        play.remark(f"{result.capitalize()}, and locked out for the week", "effect")
    if hack.hunted and result == "jacked out":
        play.remark("They are on their way, but there is time to act first.", "warning")
    elif hack.hunted:
        play.remark("The trace leads them here: they are at the door.", "warning")
        threaten(
            play,
            clipped(f"Whoever guards {hack.name}", LONGEST_LINE),
            role="hunter of hackers",
            determination=rules.HUNTERS,
        )
    summary = [f"{result} after {plural(hack.rolls, 'roll')}"]
    summary += [plural(len(hack.met), "countermeasure")] * bool(hack.met) + ["traced"] * hack.hunted
    play.change(play.state.get(Note, hack.heading), text=_headline(hack, ", ".join(summary)))
