"""A hack in one roll: as an action, as a montage, or stored in a script."""

from typing import Annotated, Literal

from utopia_nb.core.dice.pool import Bonus
from utopia_nb.core.rules.rule import Arguments, Input, Names
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Count, Name, Named
from utopia_nb.games.ghosting.rules.aspects.invoking import place_aspect
from utopia_nb.games.ghosting.rules.conflict.initiative import end_turn
from utopia_nb.games.ghosting.rules.conflict.stress import Hit, open_slots, suffer
from utopia_nb.games.ghosting.rules.hacking.access import (
    HANDICAP,
    Access,
    Through,
    connect,
    flag_intrusion,
    fry,
    hacker,
    hacking,
    shock,
)
from utopia_nb.games.ghosting.rules.hacking.nets import Level
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Task, advantage_roll, boosting_roll
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side
from utopia_nb.games.ghosting.rules.rolls.skills import Rating
from utopia_nb.games.ghosting.rules.scenes.framing import Progress
from utopia_nb.story.oracle.complications import owe_complication
from utopia_nb.story.world.deeds import Robbed, done_to, record_deed

MINOR_STRESS = 2


@rule("Hacking", title="Hack (one action)", tags=["lead"])
def hack(
    play: GhostingPlay,
    task: Annotated[Name, Input("To do what", hint="set off the sprinklers")],
    *,
    opposition: Annotated[Level, Input("Barrier or Hardening")] = 2,
    does: Annotated[Literal["overcome", "create advantage"], Input("Action")] = "overcome",
    attack_barrier: Annotated[bool, Input("It is an attack barrier", more=True)] = False,
    active: Annotated[bool, Input("The system rolls dice too", more=True)] = False,
    access: Through = None,
    robs: Robbed = "",
    how: How,
) -> None:
    """One quick hack, while the story is in the real world. A failure or a tie is detected."""
    character, access = hacker(play), connect(play, access)
    cost = Option(name="cost", label="Force it", hint="It works, but you are traced.")
    theirs = Side(skill="system", rating=opposition, active=active)
    check = Check("overcome", task, hacking(character), theirs, cost)
    overcoming, victim = does == "overcome", done_to(play, robs)
    roll = boosting_roll(play, check, how) if overcoming else advantage_roll(play, check, task, how)
    if roll.shifts <= 0:
        flag_intrusion(play)
        if attack_barrier and opposition:
            shock(play, access, opposition)
    if roll.achieved:
        record_deed(play, victim, "robbed", task)
    if overcoming and roll.costly:
        owe_complication(play, f"Traced: {task}")
    end_turn(play, character)


class Defenses(Arguments):
    """What a whole system puts up."""

    barrier: Annotated[Level, Input("Highest barrier")] = 3
    hardening: Annotated[Level, Input("Highest Hardening")] = 2
    defenses: Annotated[
        Names, Input("Other defenses, +1 each", hint="Black IC, Hackers Watching Everything")
    ] = ()
    active: Annotated[bool, Input("The system rolls dice too", more=True)] = False

    def side(self) -> Side:
        """The opposition to a montage."""
        rating, label = max((self.barrier, "Barrier"), (self.hardening, "Hardening"))
        more = [Bonus(1, name) for name in dict.fromkeys(self.defenses)]
        return Side(skill=label, rating=rating, active=self.active, bonuses=more)


@rule("Hacking", title="Hacking montage")
def montage(
    play: GhostingPlay,
    task: Task = "",
    *,
    system: Defenses,
    access: Through = None,
    robs: Robbed = "",
    how: How,
) -> None:
    """A whole run in one roll, against the highest barrier or Hardening. You choose any cost."""
    character, access, task = hacker(play), connect(play, access), task or "Hacking montage"
    cost = Option(name="cost", label="Succeed at a major cost", hint="You choose which.")
    ours, victim = hacking(character), done_to(play, robs)
    roll = boosting_roll(play, Check("overcome", task, ours, system.side(), cost), how)
    if roll.achieved:
        record_deed(play, victim, "robbed", task)
    if roll.costly:
        _major_cost(play, access, task)
    elif roll.outcome == "tie":
        _minor_cost(play, access, task)
    elif not roll.success:
        flag_intrusion(play)
    end_turn(play, character)


def _minor_cost(play: GhostingPlay, access: Access, task: str) -> None:
    offers = [
        Option(name="stress", hint=f"A hit of {MINOR_STRESS} from its IC."),
        Option(name="traced", hint="Security is on its way."),
        Option(name="detected", hint="The system knows that someone was here."),
    ]
    answer = play.ask("hack cost", "You are through, at a minor cost. Which?", offers)
    if answer == "stress":
        shock(play, access, MINOR_STRESS)
    elif answer == "traced":
        owe_complication(play, f"Traced, with security on its way: {task}")
    else:
        flag_intrusion(play)


def _major_cost(play: GhostingPlay, access: Access, task: str) -> None:
    character = play.character
    slot = next((slot for slot in open_slots(play, character) if slot != "mild"), None)
    burn = f"A {slot} one." if access == "interface" else "Your equipment burns out."
    offers = [
        *[Option(name="consequence", hint=burn)] * bool(slot or access != "interface"),
        Option(name="attacked", hint="A security detail falls on your team."),
        Option(name="captured", hint="The system holds you until you overcome it."),
    ]
    answer = play.ask("hack cost", "You are through, at a major cost. Which?", offers)
    if answer == "attacked":
        owe_complication(play, f"A security detail attacks: {task}")
    elif answer == "captured":
        place_aspect(play, "Captured by the System", 2, hostile=True, on=character.id)
    elif slot and access == "interface":
        suffer(play, character, slot, Hit(1, "mental"))
    else:
        fry(play, access)


class Script(Named):
    """A stored montage, good for one system until its defenses change."""

    kind = "script"
    system: Name
    skill: Rating
    """Its author's Hack."""
    opposition: Count
    active: bool = False
    scenario: Count
    works: bool | None = None
    """Known if it was rolled when it was written."""
    sloppy: bool = False


def _script_roll(play: GhostingPlay, script: Script, how: How) -> Script:
    ours = hacking(play.character, script.skill)
    theirs = Side(skill=script.system, rating=script.opposition, active=script.active)
    roll = boosting_roll(play, Check("overcome", f"Script: {script.name}", ours, theirs), how)
    return play.change(script, works=roll.achieved, sloppy=roll.outcome == "tie")


@rule("Hacking", title="Write a script")
def write_script(
    play: GhostingPlay,
    task: Annotated[Name, Input("To do what", hint="wipe the camera logs")],
    *,
    system: Annotated[Name, Input("Against which system", hint="Hyldyne security")],
    target: Defenses,
    rushed: Annotated[bool, Input("A rush job, +2")] = False,
    blind: Annotated[bool, Input("I don't know its defenses, +2")] = False,
    roll_now: Annotated[bool, Input("Roll now, not when it runs")] = False,
    how: How,
) -> None:
    """Store a montage for later. It works on one system, until the scenario ends."""
    character, theirs = hacker(play), target.side()
    for older in play.state.all(Script):
        if older.name == task:
            play.remove(older)
    script = play.create(
        Script,
        name=task,
        system=system,
        skill=character.rating("Hack"),
        opposition=(theirs.rating or 0) + len(theirs.bonuses) + HANDICAP * (rushed + blind),
        active=target.active,
        scenario=play.settings(Progress).scenario,
    )
    play.remark(f"Script written: {task}, for {system}")
    if roll_now:
        _script_roll(play, script, how)
    end_turn(play, character)


def _scripts(play: GhostingPlay) -> list[Option]:
    scripts = play.state.all(Script)[:-21:-1]
    return [Option(name=each.id, label=f"{each.name} ({each.system})") for each in scripts]


@rule("Hacking", title="Run a script", offered=_scripts)
def run_script(
    play: GhostingPlay, script: Annotated[Name, Input("Script", _scripts)], *, how: How
) -> None:
    """Anyone can run it, at its author's Hack. It cannot hurt you, but a failure is traced."""
    character, stored = hacker(play), play.named(Script, script)
    fresh = stored.scenario == play.settings(Progress).scenario
    play.require(fresh, f"{stored.system} has changed its defenses since. Write it again.")
    if stored.works is None:
        stored = _script_roll(play, stored, how)
    play.remark(f"The script {'runs' if stored.works else 'fails'}: {stored.name}")
    if not stored.works:
        owe_complication(play, f"{stored.system} traces a failed script")
        play.remove(stored)
    elif stored.sloppy:
        flag_intrusion(play)
    end_turn(play, character)
