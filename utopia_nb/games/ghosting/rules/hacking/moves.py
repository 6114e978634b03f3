"""What a hacker can do inside a net."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Name
from utopia_nb.games.ghosting.rules.aspects.invoking import boost, place_aspect
from utopia_nb.games.ghosting.rules.conflict.attacks import Strike, resolve
from utopia_nb.games.ghosting.rules.conflict.initiative import end_turn
from utopia_nb.games.ghosting.rules.hacking.access import hacker, hacking
from utopia_nb.games.ghosting.rules.hacking.countermeasures import (
    detect,
    hurt,
    next_threat,
    system_acts,
    trace,
    trap,
)
from utopia_nb.games.ghosting.rules.hacking.nets import (
    OUTSIDE,
    Ice,
    Node,
    Run,
    disconnect,
    ice_here,
    ice_of,
    jacked_in,
    nodes_of,
    running,
)
from utopia_nb.games.ghosting.rules.hacking.reach import (
    in_range,
    locked,
    targets,
    unknown,
    unlocked,
    within_reach,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Number, advantage_roll, boosting_roll
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side, passive
from utopia_nb.games.ghosting.rules.rolls.fate_roll import Roll

NOISY = Option(name="cost", label="Force it", hint="It works, but you are detected and traced.")
LONG_WAY = Option(name="cost", label="Take the long way", hint="You get through the maze, in time.")


def _begin(play: GhostingPlay, *, moving: bool = False) -> Run:
    run = jacked_in(play)
    hacker(play)
    play.under = run.note
    play.require(run.who == play.who, f"{play.figure(run.who or '').name} is the one in this net.")
    if coming := next_threat(play, run):
        play.require(False, f"{coming[0].name} acts first. Face it.")
    play.require(not (moving and run.held_by), "You are trapped. Break free first.")
    return play.change(run, due=(), breached_from=None)


def _finish(play: GhostingPlay, roused: str | None = None) -> None:
    if running(play):
        system_acts(play, roused=roused)
    end_turn(play, play.character)


def _here(play: GhostingPlay, run: Run) -> Node:
    if run.at == OUTSIDE:
        raise PlayError("You are still outside. Crack a node first.")
    node = play.state.get(Node, run.at)
    play.require(not node.crashed, f"{node.name} has crashed, and nothing in it answers.")
    return node


def _check(play: GhostingPlay, task: str, rating: int, label: str, cost: Option | None) -> Check:
    """On alert the system rolls dice, and a watching hacker stands in if they are better."""
    run, theirs = jacked_in(play), passive(rating, label)
    theirs.active = run.detected
    for ice in ice_of(play, run):
        if run.detected and not ice.colours and ice.rating("Hack") > rating:
            theirs = Side(ice, "Hack")
    return Check("overcome", task, hacking(play.character), theirs, cost)


def _raise_alarm(play: GhostingPlay, roll: Roll) -> None:
    if roll.shifts <= 0:
        detect(play)
    if roll.costly:
        trace(play)


def _target(play: GhostingPlay, run: Run, name: str) -> Node:
    node = play.named(Node, name, (n for n in nodes_of(play, run).values() if n.seen))
    if node.id == run.at:
        raise PlayError(f"You are already in {node.name}.")
    play.require(node in within_reach(play, run), f"A barrier stands between you and {node.name}.")
    return node


def _enter(play: GhostingPlay, node: Node) -> None:
    run = play.change(jacked_in(play), at=node.id, held_by="")
    play.change(node, known=True)
    for linked in filter(None, node.links):
        play.change(play.state.get(Node, linked), seen=True)
    guards = ", ".join(ice.name for ice in ice_here(play, run) if ice.colours)
    play.remark(f"In {node.name}{f', with {guards}' * bool(guards)}", "effect")


@rule(tags=["under run"])
def crack(
    play: GhostingPlay,
    node: Annotated[Name, Input("Node", locked)],
    *,
    passcode: Annotated[bool, Input("I have its code", more=True)] = False,
    how: How,
) -> None:
    """Overcome a node's barrier and move in. A tie gets in, but you are detected."""
    run = _begin(play, moving=True)
    target = _target(play, run, node)
    if target.open:
        raise PlayError(f"{target.name} is open. Transfer to it.")
    if passcode:
        _enter(play, play.change(target, cracked=True))
        _finish(play)
        return
    maze = target.style == "maze"
    cost = LONG_WAY if maze else NOISY
    roll = boosting_roll(
        play, _check(play, f"Crack {target.name}", target.barrier, "Barrier", cost), how
    )
    target = play.change(target, known=True, cracked=roll.achieved)
    if roll.achieved:
        _enter(play, target)
        play.change(run, breached_from=run.at)
    if roll.shifts <= 0:
        _barrier_reacts(play, target, roll)
    _finish(play, roused=target.id if maze and not roll.achieved else None)


def _barrier_reacts(play: GhostingPlay, node: Node, roll: Roll) -> None:
    if node.style == "maze":
        play.remark(f"{node.name} is behind a maze, which raises no alarm", "effect")
        if roll.achieved:
            place_aspect(play, "Time Lost in the Maze", 1, hostile=True, on=play.character.id)
    elif node.style == "honeypot" and not roll.achieved:
        trap(play, node, f"A honeypot: this {node.name} is a copy, and it is watching you")
        trace(play)
    else:
        _raise_alarm(play, roll)
    if node.style == "flytrap" and not roll.achieved:
        trap(play, node, f"A flytrap barrier has you, outside {node.name}")
    if node.style == "attack":
        play.remark(f"An attack barrier hits back for {node.barrier}", "warning")
        hurt(play, node.barrier)


@rule(tags=["under run"])
def transfer(play: GhostingPlay, node: Annotated[Name, Input("To", unlocked)]) -> None:
    """Move to an open node, with no roll. On slow equipment, the system answers first."""
    run = _begin(play, moving=True)
    target = _target(play, run, node)
    play.require(target.open, f"{target.name} has a barrier. Crack it.")
    _enter(play, target)
    if run.access != "interface":
        system_acts(play)


@rule(tags=["under run"])
def probe(play: GhostingPlay, node: Annotated[Name, Input("Node", unknown)], *, how: How) -> None:
    """Study a node from outside, against its Hardening: its kind of barrier, and its IC."""
    run = _begin(play)
    target = _target(play, run, node)
    roll = boosting_roll(
        play, _check(play, f"Probe {target.name}", target.hardening, "Hardening", None), how
    )
    if roll.achieved:
        play.change(target, known=True)
        guards = [ice.name for ice in ice_of(play, run) if ice.at == target.id]
        barrier = f"{target.style} barrier" if target.barrier else "no barrier"
        play.remark(f"{target.name}: {barrier}, {', '.join(guards) or 'no IC'}", "effect")
    _raise_alarm(play, roll)
    _finish(play)


@rule(tags=["under run"])
def exploit(
    play: GhostingPlay,
    task: Annotated[Name, Input("Make it", hint="copy the shipping records")],
    *,
    aspect: Annotated[bool, Input("That creates an advantage")] = False,
    how: How,
) -> None:
    """Make the node that you are in do something, against its Hardening."""
    run = _begin(play)
    decoy = play.state.find(Node, run.held_by)
    play.require(not decoy, "You are caught in a barrier, and nothing real is in reach.")
    node = _here(play, run)
    check = _check(play, task, node.hardening, "Hardening", NOISY)
    if node.out:
        play.remark(f"{node.name} obeys: {task}")
        if aspect:
            place_aspect(play, task, 1)
        done = True
    elif aspect:
        roll = advantage_roll(play, check, task, how)
        if roll.shifts <= 0:
            detect(play)
        done = roll.achieved
    else:
        roll = boosting_roll(play, check, how)
        _raise_alarm(play, roll)
        done = roll.achieved
    play.change(run, exploits=run.exploits + done)
    _finish(play)


@rule(title="Attack", tags=["under run"])
def attack_program(
    play: GhostingPlay, target: Annotated[Name, Input("Target", targets)], *, how: How
) -> None:
    """Deal stress to IC, a rival hacker or the node itself. Whatever survives raises the alarm."""
    run = _begin(play)
    near = {figure.name: figure for figure in in_range(play, run)}
    victim = near[match(target, near, "target in this node")]
    strike = Strike(play.character, victim, "Hack", track="mental", tags={"net"})
    if isinstance(victim, Node):
        strike.defense, strike.guard.active = "Hardening", run.detected
    resolve(play, strike, how)
    if not play.figure(victim.id).out:
        detect(play)
    elif isinstance(victim, Node):
        _seize(play, run, victim)
    elif isinstance(victim, Ice) and victim.colours:
        offers = [
            Option(name="rewrite", hint="It serves you, as an aspect."),
            Option(name="delete"),
        ]
        if play.ask("program", f"{victim.name} is at your mercy.", offers) == "rewrite":
            place_aspect(play, f"Loyal {victim.name}", 1)
    captor = run.held_by and play.figure(run.held_by)
    if captor and captor.out:
        play.change(run, held_by="")
    _finish(play)


def _seize(play: GhostingPlay, run: Run, node: Node) -> None:
    offers = [
        Option(name="crash", hint="It is gone for good, and so is the IC in it."),
        Option(name="take over", hint="Exploits here need no roll."),
    ]
    if play.ask("system", f"{node.name} is at your mercy.", offers) == "take over":
        play.remark(f"{node.name} is yours")
        return
    play.change(node, crashed=True)
    play.remark(f"{node.name} crashes")
    for ice in ice_of(play, run):
        if ice.at == node.id:
            play.change(ice, out=True)
    detect(play)


@rule(tags=["under run"])
def cover_tracks(play: GhostingPlay, number: Number = 0, *, how: How) -> None:
    """Beat this node's Hardening to end the alert. A trace cannot be undone."""
    run = _begin(play)
    if not run.detected:
        raise PlayError("You have not been detected, so there is nothing to cover.")
    node = _here(play, run)
    roll = boosting_roll(
        play, _check(play, "Cover the tracks", node.hardening, "Hardening", None), how
    )
    if roll.achieved:
        play.change(run, detected=False)
        play.remark("The alert is over", "effect")
    if roll.outcome == "tie":
        boost(play, "A Trace Left Behind", hostile=True)
    _finish(play)


@rule(tags=["under run"])
def break_free(play: GhostingPlay, number: Number = 0, *, how: How) -> None:
    """Overcome the barrier or the IC that has you."""
    run = _begin(play)
    if not run.held_by:
        raise PlayError("Nothing has you trapped.")
    captor = play.figure(run.held_by)
    rating = captor.barrier if isinstance(captor, Node) else captor.rating("Hack")
    roll = boosting_roll(play, _check(play, "Break free", rating, captor.name, NOISY), how)
    _raise_alarm(play, roll)
    if roll.achieved:
        play.change(run, held_by="")
        play.remark("Free again", "effect")
    system_acts(play, spared=captor.id if roll.achieved else None)
    end_turn(play, play.character)


@rule(tags=["under run"])
def jack_out(play: GhostingPlay, number: Number = 0, *, how: How) -> None:
    """Disconnect. On alert, the best defender at hand rolls to stop you."""
    if (run := jacked_in(play)).who == play.who and play.character.out:
        disconnect(play, "Dumped from the Net")
        return
    run = _begin(play, moving=True)
    guards = ice_here(play, run) if run.detected and run.at != OUTSIDE else []
    if not guards:
        disconnect(play, "Jacked out")
        _finish(play)
        return
    best, ours = max(guards, key=lambda ice: ice.rating("Hack")), Side(play.character, "Hack")
    cost = Option(name="cost", label="Pull the plug", hint="You get out, but you are traced.")
    roll = boosting_roll(play, Check("overcome", "Jack out", ours, Side(best, "Hack"), cost), how)
    _raise_alarm(play, roll)
    if roll.achieved:
        disconnect(play, "Jacked out")
    _finish(play)
