"""Once you are in: programs left behind, the Datajack's backdoor, and doors with no power."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.utopia.rules.abilities.held import holds
from utopia_nb.games.utopia.rules.characters.character import Lifestyle
from utopia_nb.games.utopia.rules.gear.siphons import discovered
from utopia_nb.games.utopia.rules.hacking.programs import Job, programs
from utopia_nb.games.utopia.rules.hacking.records import System
from utopia_nb.games.utopia.rules.play import UtopiaPlay, rule
from utopia_nb.games.utopia.rules.rolls.checks import Check, How, Stakes, against_danger, staking
from utopia_nb.games.utopia.rules.rolls.skill_roll import skill_roll
from utopia_nb.games.utopia.rules.rolls.skills import SKILLS, SkillName
from utopia_nb.games.utopia.rules.rolls.solvable import solvable
from utopia_nb.games.utopia.rules.week.danger import take_risk
from utopia_nb.games.utopia.rules.week.living import Income, earning
from utopia_nb.games.utopia.rules.week.sphere_phase import week_closing

COMMANDS = 3
DEAD_DOOR = "dead door"
_REPORTS: dict[Job, str] = {
    "copy": "{program} copies everything in {system}.",
    "mole": "{program} now reports all that happens in {system}.",
    "siphon": "{program} starts to skim {system}.",
    "shutdown": "{program} takes {system} down for a day.",
}
can_backdoor = holds("Backdoor")


def runnable(play: UtopiaPlay, system: System) -> list[str]:
    """The character's programs that have yet to be run in a system."""
    done = {
        "copy": system.copied == play.chapter,
        "mole": system.mole,
        "siphon": system.siphon,
        "shutdown": system.down == play.chapter,
    }
    return [name for job, name in programs(play).items() if not done.get(job, True)]


def open_systems(play: UtopiaPlay) -> list[System]:
    """The systems that the character has got into this week, in order."""
    entered = (system for system in play.mine(System) if system.entered == play.chapter)
    return sorted(entered, key=lambda system: system.visit)


def _inside(play: UtopiaPlay, name: str) -> System:
    if not name and not open_systems(play):
        raise PlayError("No system has been hacked this week. Get into one first.")
    system = play.named(System, name, play.mine(System)) if name else open_systems(play)[-1]
    play.require(system.entered == play.chapter, f"{system.name} must be hacked again first.")
    return system


@rule(title="Run a program")
def run_program(play: UtopiaPlay, program: Name, *, system: Line = "") -> None:
    """Run Copycat, Mole, Siphon Program or Virus in a system that you have hacked this week."""
    target = _inside(play, system)
    jobs = {name: job for job, name in programs(play).items() if job in _REPORTS}
    name = match(program, jobs, "program of yours to run in a system")
    if name not in runnable(play, target):
        raise PlayError(f"{name} has already been run in {target.name}.")
    match jobs[name]:
        case "copy":
            play.change(target, copied=play.chapter)
        case "shutdown":
            play.change(target, down=play.chapter)
        case job:
            play.change(target, **{job: True})
    play.remark(_REPORTS[jobs[name]].format(program=name, system=target.name))


@rule(title="Plant a backdoor")
def backdoor(
    play: UtopiaPlay,
    system: Line = "",
    *,
    commands: Annotated[
        Names,
        Field(min_length=1, max_length=20),
        Input("Up to three commands, with commas between", hint="Open door, Kill cameras"),
    ],
) -> None:
    """Leave three commands in a system that you have just hacked. They work without a roll, and
    later hacks of it have advantage."""
    play.require(can_backdoor(play), "Only a Datajack can plant a backdoor.")
    target = _inside(play, system)
    commands = tuple(dict.fromkeys(filter(None, map(str.strip, commands))))
    if not commands:
        raise PlayError("Name at least one command, such as 'Open door'.")
    play.require(len(commands) <= COMMANDS, f"A backdoor holds {COMMANDS} commands.")
    play.change(target, commands=commands)
    play.remark(f"A backdoor in {target.name}: {', '.join(commands)}.")


@rule(title="Send a command")
def send_command(play: UtopiaPlay, command: Name, *, system: Name) -> None:
    """Set off one of a backdoor's commands, with no roll."""
    target = play.named(System, system, play.mine(System))
    order = match(command, target.commands, f"command in {target.name}")
    play.remark(f"Through the backdoor in {target.name}: {order}.")
    take_risk(play)


@rule(timing="any")
def forget_system(play: UtopiaPlay, system: Name) -> None:
    """Give up a system, with its backdoor and whatever runs in it."""
    target = play.named(System, system, play.mine(System))
    play.remove(target)
    play.remark(f"{play.character.name} no longer has a way into {target.name}.")


def _any_down(play: UtopiaPlay) -> bool:
    return any(system.down == play.chapter for system in play.mine(System))


@rule("Act", title="Force a dead door", offered=_any_down)
def force_door(
    play: UtopiaPlay,
    task: Annotated[Line, Input("Which", hint="the loading bay")] = "",
    *,
    skill: Annotated[SkillName, Input("Skill", lambda _: SKILLS)] = "athletics",
    how: How,
) -> None:
    """Force something whose system your Virus has shut down, at half the difficulty."""
    play.require(
        _any_down(play),
        "No system has been shut down this week. For a working door, Use a Skill (use_skill).",
    )
    tags = {"obstacle", DEAD_DOOR}
    skill_roll(play, Check("Force a Door", skill, against_danger(play), task, tags), how)


@staking.at(1)
@solvable
def _halve(_: UtopiaPlay, stakes: Stakes) -> None:
    stakes.against.halved |= DEAD_DOOR in stakes.tags


@earning.at(1)
def _siphons(play: UtopiaPlay, _: Lifestyle) -> Iterable[Income]:
    return [Income(f"siphon in {each.name}", 1) for each in play.mine(System) if each.siphon]


@week_closing.at(4)
def _left_running(play: UtopiaPlay) -> None:
    for system in play.mine(System):
        if system.siphon and discovered(play, f"The siphon in {system.name}"):
            play.change(system, siphon=False)
        if system.mole and discovered(play, f"The mole in {system.name}"):
            play.change(system, mole=False)
        now = play.state.get(System, system.id)
        # A keypad with nothing left in it is not worth remembering.
        if not (now.rating or now.commands or now.mole or now.siphon or now.copied):
            play.remove(now)
