"""Making money: Gather Resources and skimming."""

from typing import Annotated, Literal

from utopia_nb.core.dice.pool import percent
from utopia_nb.core.names import plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line
from utopia_nb.games.utopia.rules.actions.people import social_check
from utopia_nb.games.utopia.rules.characters.money import gain
from utopia_nb.games.utopia.rules.people.npcs import Someone, npc, shift_reputation
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, against_danger, stakes_of
from utopia_nb.games.utopia.rules.rolls.skill_roll import PLAIN, Roll, skill_roll
from utopia_nb.games.utopia.rules.week.danger import add_danger, take_risk
from utopia_nb.story.world.deeds import Robbed, Verb, done_to, record_deed

MEANS = {"tough": "odd jobs", "sneak": "stealing", "persuasion": "a loan", "deception": "a con"}
DEEDS: dict[str, Verb] = {"tough": "helped", "sneak": "robbed", "deception": "deceived"}


def payout(play: UtopiaPlay, roll: Roll, d6: int) -> int:
    """Roll what an action pays, with a d6 more for the Upper Hand."""
    return play.sum("pay", d6 + roll.crits.count("upper hand"))


def _warn_of_repeats(play: UtopiaPlay) -> None:
    if play.count("money gathered") == 2:
        play.remark("A second hustle this week: the book sets no limit", "effect")


@rule("Money", title="Gather Resources")
def gather_resources(
    play: UtopiaPlay,
    task: Annotated[Line, Input("How", hint="hauling crates")] = "",
    *,
    skill: Annotated[
        Literal["tough", "sneak", "persuasion", "deception"],
        Input(
            "By",
            lambda _: [Option(name=s, label=f"{m.capitalize()} ({s})") for s, m in MEANS.items()],
        ),
    ] = "tough",
    person: Someone = "",
    how: How,
) -> None:
    """Work, steal or borrow for 1d6 resources, or half on a failure. You may then ask for more."""
    payer = npc(play, person)
    check = Check("Gather Resources", skill, against_danger(play), task, {"pays"})
    roll = skill_roll(play, check, how)
    amount = payout(play, roll, 1) // (1 if roll.success else 2)
    if skill == "sneak":
        take_risk(play)
    if payer and skill in DEEDS:
        record_deed(play, payer.id, DEEDS[skill], task, serious=skill != "tough")

    press = social_check(play, "Press for Pay", "bartering", "", payer)
    press.tags.add("pays")
    press.remembered = False  # Each payment is another to press for.
    bonus = 2 + play.character.skills["bartering"]
    risk = f"; failing costs reputation with {payer.name}." if payer else "."
    offers = [
        Option(
            name="press", hint=f"{percent(stakes_of(play, press, PLAIN).chance)} for +{bonus}{risk}"
        ),
        Option(name="take it"),
    ]
    if (
        play.ask("press", f"It comes to {plural(amount, 'resource')}. Press for more?", offers)
        == "press"
    ):
        pressed = skill_roll(play, press)
        if pressed.success:
            amount += bonus + payout(play, pressed, 0)
        elif payer:
            shift_reputation(play, payer, -1)
    gain(play, amount, MEANS[skill])
    _warn_of_repeats(play)


@rule("Money")
def skim(
    play: UtopiaPlay,
    task: Annotated[Line, Input("Where", hint="the night market")] = "",
    *,
    size: Literal["small", "big"] = "small",
    skill: Literal["hacking", "engineering"] | None = None,
    robs: Robbed = "",
    how: How,
) -> None:
    """Skim passing credit chips: 1d6 resources for 1 danger, or 2d6 for 2."""
    levels, scale = play.character.skills, 2 if size == "big" else 1
    used = skill or play.character.best_at(("hacking", "engineering"))
    play.require(levels[used], f"Skimming needs training in {skill or 'hacking or engineering'}.")
    victim = done_to(play, robs)
    roll = skill_roll(play, Check("Skim", used, against_danger(play), task, {"pays"}), how)
    if roll.success:
        gain(play, payout(play, roll, scale), "skimming")
        record_deed(play, victim, "robbed", task, serious=size == "big")
    add_danger(play, scale, "skimming")
    take_risk(play)
    _warn_of_repeats(play)
