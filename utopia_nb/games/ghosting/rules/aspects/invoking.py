"""Aspects, boosts and what it costs to invoke them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import fold, plural
from utopia_nb.core.rules.correcting import correct
from utopia_nb.core.rules.hooks import Hook
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option, options_for
from utopia_nb.core.state.records import Key, Name, Named
from utopia_nb.games.ghosting.rules.characters.figures import Character, Figure, Track
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule

Severity = Literal["mild", "moderate", "severe"]
Invokes = Annotated[int, Field(ge=0, le=99)]


class Aspect(Named):
    """Something true of the scene or of a figure. A figure's own aspects are not stored."""

    kind = "aspect"
    quoted = ("name",)
    category: Literal["own", "situation", "boost", "consequence"] = "situation"
    on: Key = ""
    """The id of the figure that it is attached to."""
    free: Invokes = 0
    """The players' free invokes."""
    hostile: Invokes = 0
    """The opposition's free invokes."""
    lasting: bool = False
    """It outlives the scene."""
    tags: tuple[Key, ...] = ()
    severity: Severity | None = None
    track: Track = "physical"
    healing: int = 0
    """Once a consequence is treated, the scenes, sessions or scenarios that must yet end."""


describing: Hook[[GhostingPlay, Figure], Iterable[str]] = Hook()
"""More aspects that a figure has, such as those of its gear."""


def own_aspect(figure: Figure, name: str) -> Aspect:
    """One of the aspects that describe a figure, which have no record."""
    return Aspect(id=name, name=name, category="own", on=figure.id)


def aspects_in_play(play: GhostingPlay, *figures: Figure | None) -> list[Aspect]:
    """The scene's aspects, and those of these figures. Any with free invokes come first.

    Consequences come last, since they seldom help whoever carries them.
    """
    present = {figure.id: figure for figure in figures if figure}
    found = [a for a in play.state.all(Aspect) if not a.on or a.on in present or a.free]
    seen = {fold(aspect.name) for aspect in found}
    for figure in present.values():
        more = describing.gather(play, figure)
        for name in (*figure.own_aspects, *more):
            if fold(name) not in seen:
                seen.add(fold(name))
                found.append(own_aspect(figure, name))
    return sorted(found, key=lambda aspect: (not aspect.free, bool(aspect.severity)))


def aspect_names(play: GhostingPlay) -> list[str]:
    """What the character could invoke, for a form."""
    return list(dict.fromkeys(aspect.name for aspect in aspects_in_play(play, play.character)))


def situation(play: GhostingPlay) -> list[Option]:
    """The situation aspects, for a form."""
    return options_for(a for a in play.state.all(Aspect) if a.category == "situation")


def place_aspect(
    play: GhostingPlay, name: str, invokes: int = 0, *, hostile: bool = False, **fields: Any
) -> Aspect:
    """Put an aspect in play, or add free invokes to the one that has its name.

    A boost of that name becomes the full aspect.
    """
    side = "hostile" if hostile else "free"
    same = (a for a in play.state.all(Aspect) if fold(a.name) == fold(name))
    on = fields.get("on", "")
    if known := next((a for a in same if on in ("", a.on) or a.category == "boost"), None):
        grown = {"category": "situation", **fields} if known.category == "boost" else {}
        grown["tags"] = tuple(dict.fromkeys((*known.tags, *fields.get("tags", ()))))
        grown["lasting"] = known.lasting or fields.get("lasting", False)
        aspect = play.change(known, **grown, **{side: min(99, getattr(known, side) + invokes)})
    else:
        aspect = play.create(Aspect, who=None, name=name, **{side: invokes}, **fields)
    whose = " for the opposition" if hostile else ""
    if aspect.category == "boost":
        play.remark(f"Boost{whose}: {aspect.name}", "effect")
    else:
        gained = f", {plural(invokes, 'free invoke')}{whose}" if invokes else ""
        play.remark(f"Aspect: {aspect.name}{gained}", "effect")
    return aspect


def boost(play: GhostingPlay, name: str = "", *, hostile: bool = False) -> Aspect:
    """Give a boost to the players' side or to the opposition."""
    name = name or ("Caught Off Guard" if hostile else "Momentum")
    return place_aspect(play, name, 1, hostile=hostile, category="boost")


def use_free_invoke(play: GhostingPlay, aspect: Aspect, *, hostile: bool = False) -> None:
    """Spend a free invoke. A boost goes with its last one."""
    side = "hostile" if hostile else "free"
    after = play.change(aspect, **{side: getattr(aspect, side) - 1})
    if after.category == "boost" and not after.free and not after.hostile:
        play.remove(after)


def owe_for_invoke(play: GhostingPlay, aspect: Aspect) -> None:
    """A character whose aspect was invoked against them gets the point when the scene ends."""
    if target := play.state.find(Character, aspect.on):
        play.change(target, owed_points=target.owed_points + 1)


def spend_fate_point(play: GhostingPlay, payer: Character | None = None) -> None:
    """Pay a fate point, if the payer has one. By default that is the acting character."""
    payer = payer or play.character
    play.require(payer.fate_points, f"{payer.name} has no fate points.")
    play.change(payer, fate_points=max(0, payer.fate_points - 1))


def pay_invoke(play: GhostingPlay, aspect: Aspect, payer: Character | None = None) -> str:
    """Pay for an invoke, with a free one if there is one, and say how."""
    if aspect.free:
        use_free_invoke(play, aspect)
        return "free"
    play.require(aspect.category != "boost", f"{aspect.name} is the opposition's boost.")
    spend_fate_point(play, payer)
    return "1 fate point"


@rule("Aspects", title="Add an aspect", timing="aside", tags=["shared"])
def add_aspect(
    play: GhostingPlay,
    name: Annotated[Name, Input("Aspect", hint="Sirens Closing In")],
    *,
    free: Annotated[Invokes, Input("Free invokes")] = 0,
    lasting: Annotated[bool, Input("It outlasts the scene")] = False,
) -> None:
    """Note something that is true of the scene."""
    place_aspect(play, name, free, lasting=lasting)


@rule(timing="any", tags=["shared", "edit"])
def edit_aspect(
    play: GhostingPlay,
    aspect: Name,
    *,
    name: Name | None = None,
    free: Invokes | None = None,
    hostile: Invokes | None = None,
    lasting: bool | None = None,
) -> None:
    """Reword a situation aspect, boost or consequence, or set its free invokes."""
    before = play.named(Aspect, aspect)
    given = {"name": name, "free": free, "hostile": hostile, "lasting": lasting}
    after = play.change(before, **{key: value for key, value in given.items() if value is not None})
    if (after.free, after.hostile) != (before.free, before.hostile):
        counts = f"{plural(after.free, 'free invoke')}, {after.hostile} for the opposition"
        was, now = (f"{each.free}/{each.hostile}" for each in (before, after))
        correct(play, f"{after.name}: {counts}", after.id, was, now)


@rule(timing="any", tags=["shared", "edit"])
def remove_aspect(play: GhostingPlay, aspect: Name) -> None:
    """Take a situation aspect, boost or consequence out of play, with no roll."""
    gone = play.named(Aspect, aspect)
    play.remove(gone)
    play.remark(f"No longer true: {gone.name}", "override" if gone.severity else "effect")


@rule("Aspects", title="Declare a detail")
def declare(
    play: GhostingPlay,
    detail: Annotated[Name, Input("Detail", hint="I know the night guard")],
    *,
    aspect: Annotated[Name, Input("Because of", aspect_names)],
) -> None:
    """Spend a fate point to add a detail that one of your aspects makes plausible."""
    reason = play.named(Aspect, aspect, aspects_in_play(play, play.character))
    if reason.category == "boost":
        raise PlayError("A boost is too fleeting to declare a detail with. Name an aspect.")
    spend_fate_point(play)
    play.remark(f"Declared, for 1 fate point: {detail} ({reason.name})")
