"""Lasting income: Establish Income, and siphons hidden in terminals."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.dice.pool import Pool
from utopia_nb.core.names import fold
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.records import Name, Named
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.characters.money import pay
from utopia_nb.games.utopia.rules.gear.items import spend, working
from utopia_nb.games.utopia.rules.gear.siphons import discovered
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.week.danger import take_risk
from utopia_nb.games.utopia.rules.week.living import Income, earning
from utopia_nb.games.utopia.rules.week.sphere_phase import week_closing
from utopia_nb.games.utopia.rules.world.terminals import TERMINAL, out_of_order
from utopia_nb.story.world.deeds import Robbed, done_to, record_deed

SIPHON = "Transaction Terminal Siphon"
FUNDS_PER_DIE = 5
BOOMING_MARGIN = 10


class IncomeSource(Named):
    """A business or a siphon that pays every week."""

    kind = "income"
    d6: Annotated[int, Field(ge=1, le=99)] = 1
    siphon: bool = False


def _require_new(play: UtopiaPlay, name: str) -> None:
    taken = any(fold(each.name) == fold(name) for each in play.mine(IncomeSource))
    play.require(not taken, f"{name!r} already pays every week.")


def _affordable_funds(play: UtopiaPlay) -> list[str]:
    return [str(funds) for funds in range(0, min(play.character.resources, 100) + 1, FUNDS_PER_DIE)]


@rule("Skill actions", title="Establish Income")
def establish_income(
    play: UtopiaPlay,
    name: Annotated[Name, Input("From what", hint="a noodle stall")],
    *,
    funds: Annotated[
        int,
        Field(ge=0, le=500, multiple_of=FUNDS_PER_DIE),
        Input("Starter funds: +1d6 for every 5", _affordable_funds),
    ] = 0,
    how: How,
) -> None:
    """Set up 1d6 resources a week, or 2d6 if you win by 10. Funds are not refunded."""
    play.require(
        play.character.skills["bartering"], "Establish Income needs training in bartering."
    )
    _require_new(play, name)
    pay(play, funds, "starter funds")
    against = against_danger(play).add(3, 6, "new business")
    extra = Pool().add(funds // FUNDS_PER_DIE, 6, "starter funds")
    roll = skill_roll(play, Check("Establish Income", "bartering", against, name, extra=extra), how)
    if roll.success:
        source = play.create(IncomeSource, name=name, d6=1 + (roll.margin >= BOOMING_MARGIN))
        play.remark(f"New income: {name}, {source.d6}d6 a week.")


@rule("Gear", title="Plant a terminal siphon", offered=lambda play: working(play, SIPHON))
def plant_siphon(
    play: UtopiaPlay,
    terminal: Annotated[Name, Input("Where", hint="the metro ticket machine")],
    *,
    robs: Robbed = "",
    how: How,
) -> None:
    """Hide a siphon in a terminal, with engineering. It pays 1d6 a week until it is found."""
    devices, name = working(play, SIPHON), f"Siphon in {terminal}"
    play.require(devices, f"That takes a {SIPHON}, which the shop sells.")
    _require_new(play, name)
    victim = done_to(play, robs)
    if any(out_of_order(play, terminal)):
        return
    check = Check("Plant a Siphon", "engineering", against_danger(play), terminal, {TERMINAL})
    if skill_roll(play, check, how).success:
        for device in devices[:1]:
            spend(play, device)
        play.create(IncomeSource, name=name, siphon=True)
        play.remark(f"New income: {name}, 1d6 a week until it is found.")
        record_deed(play, victim, "robbed", name)
    take_risk(play)


@rule(timing="any")
def end_income(play: UtopiaPlay, name: Name) -> None:
    """Lose or give up a source of income."""
    source = play.named(IncomeSource, name, play.mine(IncomeSource))
    play.remove(source)
    play.remark(f"No more income from {source.name}.")


@earning.at(0)
def _established(play: UtopiaPlay, _: Lifestyle) -> Iterable[Income]:
    return [Income(source.name, source.d6) for source in play.mine(IncomeSource)]


@week_closing.at(2)
def _audit(play: UtopiaPlay) -> None:
    for source in play.mine(IncomeSource):
        if source.siphon and discovered(play, source.name):
            play.remove(source)
