"""The system's side of a hack: detection, and what each colour of IC does."""

from typing import Literal

from utopia_nb.core.errors import PlayError
from utopia_nb.games.ghosting.rules.aspects.invoking import place_aspect
from utopia_nb.games.ghosting.rules.conflict.initiative import carry_on
from utopia_nb.games.ghosting.rules.hacking.access import shock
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
    routes,
    running,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.actions import Number, defense_roll
from utopia_nb.games.ghosting.rules.rolls.checks import Check, How, Side
from utopia_nb.games.ghosting.rules.rolls.outcomes import STYLE
from utopia_nb.story.oracle.complications import owe_complication

Threat = Literal["spot", "trace", "distract", "capture", "attack"]
THREATS: dict[str, Threat] = {
    "green": "trace",
    "red": "distract",
    "grey": "capture",
    "black": "attack",
}


def detect(play: GhostingPlay) -> None:
    """The system flags the hacker: its Hardening rolls dice, and its IC hunts them."""
    run = jacked_in(play)
    if not run.detected:
        play.change(run, detected=True)
        play.remark(f"Detected: {run.name} is on alert", "warning")


def trace(play: GhostingPlay) -> None:
    """The system learns where the hacker is."""
    run = jacked_in(play)
    if not run.traced:
        play.change(run, traced=True)
        play.remark("Traced: they know where you are", "warning")
        owe_complication(play, f"Traced by {run.name}")


def trap(play: GhostingPlay, captor: Node | Ice, how: str) -> None:
    """The hacker can neither move nor log out."""
    play.change(jacked_in(play), held_by=captor.id)
    play.remark(how, "warning")


def threat_of(run: Run, ice: Ice, *, roused: bool = False) -> Threat | None:
    """What a defender would do now. A blend takes the first of its jobs that is still undone."""
    if not run.detected and not roused:
        return "spot" if not ice.colours or "green" in ice.colours else None
    done = {"trace": run.traced, "capture": bool(run.held_by)}
    jobs = (THREATS[colour] for colour in ice.colours or ("green", "black"))
    return next((job for job in jobs if not done.get(job)), None)


def next_threat(play: GhostingPlay, run: Run) -> tuple[Ice, Threat] | None:
    """The defender that the hacker must face next. One in a maze needs no alert to act."""
    for ice in (play.state.get(Ice, each) for each in run.due):
        roused = bool(ice.colours) and ice.at != run.at
        if not ice.out and (threat := threat_of(run, ice, roused=roused)):
            return ice, threat
    return None


def system_acts(
    play: GhostingPlay, *, roused: str | None = None, spared: str | None = None
) -> None:
    """Line up the defenders who are at hand. On alert, the rest come one link nearer.

    The IC of a `roused` maze acts too. IC that was just shaken off is `spared` its turn.
    """
    run = jacked_in(play)
    lurking = [ice for ice in ice_of(play, run) if ice.colours and ice.at == roused]
    due = [ice.id for ice in (*ice_here(play, run), *lurking)]
    towards = routes(nodes_of(play, run), run.at, lambda node: not node.crashed)
    for ice in ice_of(play, run) if run.detected else ():
        step = towards.get(ice.at, ice.at)
        if ice.id not in due and step != OUTSIDE and ice.colours:
            play.change(ice, at=step)
            if step == run.at:
                play.remark(f"{ice.name} closes in", "warning")
    _line_up(play, [each for each in due if each != spared])


def _line_up(play: GhostingPlay, due: list[str]) -> None:
    run = play.change(jacked_in(play), due=due)
    if not next_threat(play, run):
        play.change(run, due=(), breached_from=None)


def hurt(play: GhostingPlay, shifts: int) -> None:
    """A hit in the Net, which may end the hack."""
    if shock(play, jacked_in(play).access, shifts):
        disconnect(play, "Dumped from the Net")


@rule(title="Face the IC", tags=["under run"])
def face_ic(play: GhostingPlay, number: Number = 0, *, how: How) -> None:
    """Defend with Hack: green IC spots and traces, red distracts, grey captures, black attacks.

    In Python, give each its own `number`.
    """
    run = jacked_in(play)
    if not (coming := next_threat(play, run)):
        raise PlayError("No IC is acting. It is the hacker's move.")
    play.who = run.who
    ice, threat = coming
    tags = {"net", "mental", *{"distract": ["overload"], "attack": ["hack attack"]}.get(threat, ())}
    ours = Side(play.character, "Hack", tags=tags)
    check = Check("defend", f"{ice.name} tries to {threat}", ours, Side(ice, "Hack"))
    roll = defense_roll(play, check, how)
    if roll.shifts < 0:
        _succumb(play, ice, threat, -roll.shifts)
    if running(play):
        _line_up(play, list(run.due[run.due.index(ice.id) + 1 :]))
    carry_on(play)


def _succumb(play: GhostingPlay, ice: Ice, threat: Threat, shifts: int) -> None:
    run = jacked_in(play)
    if threat == "spot":
        detect(play)
        if not ice.colours and run.breached_from is not None:
            play.change(play.state.get(Node, run.at), cracked=False)
            play.change(run, at=run.breached_from, breached_from=None)
            play.remark(f"{ice.name} closes the hole and throws you back", "warning")
    elif threat == "trace":
        trace(play)
    elif threat == "distract":
        invokes = 1 + (shifts >= STYLE)
        place_aspect(play, "Sensory Overload", invokes, hostile=True, on=play.character.id)
    elif threat == "capture":
        trap(play, ice, f"Captured by {ice.name}")
    else:
        hurt(play, shifts)
