"""Starting a campaign, and beginning and closing its scenes."""

from typing import Annotated, Literal, get_args

from utopia_nb.core.names import plural
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input, Names
from utopia_nb.core.state.records import (
    CAMPAIGN,
    Calendar,
    Count,
    Key,
    Line,
    Note,
    Record,
    first_called,
)
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, place_aspect
from utopia_nb.games.ghosting.rules.characters.creation import Build, build_character
from utopia_nb.games.ghosting.rules.characters.figures import Character, Extra, Npc
from utopia_nb.games.ghosting.rules.characters.stunts import turn_stash
from utopia_nb.games.ghosting.rules.conflict.initiative import current, finish
from utopia_nb.games.ghosting.rules.conflict.stress import consequences_of
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.fate_roll import GmPoints
from utopia_nb.games.ghosting.rules.scenes.options import Switches, set_options
from utopia_nb.story.world.dial import Dial, start_world
from utopia_nb.story.world.newcomers import place_called
from utopia_nb.story.world.owed import collect
from utopia_nb.story.world.turn import close_chapter

Ending = Literal["scene", "session", "scenario", "arc"]
ENDINGS: tuple[str, ...] = get_args(Ending)
SCENE, SESSION, SCENARIO, ARC = range(4)
MILESTONES = ("", "minor", "significant", "major")


class Progress(Record):
    """How far the campaign has come."""

    kind = CAMPAIGN
    session: Count = 1
    scenario: Count = 1
    last_set: Count = 0
    """The latest scene that was given a place or aspects."""


class Ledger(Note):
    """Where a character stood when a scene closed."""

    kind = "ledger"
    session: int
    scenario: int
    milestone: Key
    fate_points: int
    refresh: int
    consequences: int


scene_closing: Hook[[GhostingPlay, int], None] = Hook()
"""Once for each character, with what is ending: `SCENE`, `SESSION`, `SCENARIO` or `ARC`."""


@rule(timing="any", tags=["setup", "shared"])
def start(
    play: GhostingPlay, *, character: Line = "", world: Dial | None = None, switches: Switches
) -> None:
    """Set up a new campaign."""
    start_world(play, world, has_character=bool(character))
    set_options(play, switches=switches)
    if character:
        build_character(play, character, Build())


def places(play: GhostingPlay) -> list[str]:
    """The places among the newest of the cast."""
    return [each.name for each in play.state.all(Npc)[:-41:-1] if each.category == "place"]


Place = Annotated[Line, Input("Where", places, free=True, hint="Anywhere, or a known place")]
Situation = Annotated[Names, Input("Situation aspects", hint="Acid Rain, Thick Crowd")]


@rule("Aspects", title="Set the scene", tags=["shared"])
def set_scene(play: GhostingPlay, place: Place = "", *, aspects: Situation = ()) -> None:
    """Say where you are and what is true there. A place from the sphere brings its aspects."""
    known = first_called(place, (n for n in play.state.all(Npc) if n.category == "place"))
    if place or aspects:
        play.change(play.settings(Progress), last_set=play.chapter)
    if place and not known:
        place_called(play, place)
    if place:
        play.remark(f"At {known.name if known else place}")
    for name in (*(known.traits if known else ()), *aspects):
        place_aspect(play, name)


@rule(title="Begin the scene", tags=["once", "shared"])
def begin(play: GhostingPlay, *, place: Place = "", aspects: Situation = ()) -> None:
    """Begin the scene, and set it if you like. Any action also begins it."""
    if place or aspects:
        set_scene(play, place, aspects=aspects)


@rule(title="Close the scene", tags=["once", "shared", "sums up"])
def close(
    play: GhostingPlay,
    *,
    ending: Annotated[Ending, Input("This ends the")] = "scene",
    ticks: dict[Key, bool] | None = None,
) -> None:
    """Close the scene: stress, boosts and situation aspects clear.

    Ending a session, scenario or arc is also a minor, significant or major milestone.
    `ticks` maps the id of an unpaid cost to False, to be let off it.
    """
    level, actor = ENDINGS.index(ending), play.who
    if conflict := current(play):
        play.require(False, f"{conflict.name} is still under way. Finish, concede or end it.")
        finish(play, "broken off")
    for character in play.crew:
        play.who = character.id
        _rest(play, level)
        scene_closing(play, level)
        _write_ledger(play, level)
    play.who = actor
    _strike_the_set(play, level)
    for character in play.crew:  # A hit or a boost that is paid now carries into the next scene.
        play.who = character.id
        collect(play, lambda charge: (ticks or {}).get(charge, True))
    play.who = actor
    close_chapter(play)
    progress = play.settings(Progress)
    session, scenario = (
        progress.session + (level >= SESSION),
        progress.scenario + (level >= SCENARIO),
    )
    play.change(progress, session=session, scenario=scenario)
    play.change(play.settings(GmPoints), gm_spent=0)
    play.change(play.settings(Calendar), chapter=play.chapter + 1, begun=False)


def _rest(play: GhostingPlay, level: int) -> None:
    before = play.character
    refresh, points = before.refresh + (level >= ARC), before.fate_points + before.owed_points
    if before.owed_points:
        play.remark(f"{plural(before.owed_points, 'fate point')} for hostile invokes", "effect")
    if level >= SESSION:
        points = refresh if level >= SCENARIO else max(points, refresh)
        turn_stash(play)
    if level >= SCENARIO:
        play.update(spent=())
    play.update(
        refresh=refresh, fate_points=points, owed_points=0, stress={}, out=False, compelled=False
    )


def _write_ledger(play: GhostingPlay, level: int) -> None:
    now, progress = play.character, play.settings(Progress)
    hurt = consequences_of(play, now)
    carrying = f", carrying {' and '.join(aspect.name for aspect in hurt)}" if hurt else ""
    reached = f" A {MILESTONES[level]} milestone." if level else ""
    play.note(
        Ledger,
        text=f"{now.name} ends the {ENDINGS[level]} with"
        f" {plural(now.fate_points, 'fate point')}{carrying}.{reached}",
        session=progress.session,
        scenario=progress.scenario,
        milestone=MILESTONES[level],
        fate_points=now.fate_points,
        refresh=now.refresh,
        consequences=len(hurt),
    )


def _strike_the_set(play: GhostingPlay, level: int) -> None:
    """An NPC keeps a consequence until the session ends."""
    for extra in play.state.all(Extra):
        play.remove(extra)
    for npc in play.state.all(Npc):
        if npc.out or npc.stress:
            play.change(npc, out=False, stress={})
    for aspect in play.state.all(Aspect):
        carried = aspect.severity and (level < SESSION or play.state.find(Character, aspect.on))
        if not (carried or aspect.lasting) or (aspect.on and not play.state.has(aspect.on)):
            play.remove(aspect)
