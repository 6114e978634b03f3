"""Gear that is switched on, loaded or rewired, and what resets when a scene ends."""

from typing import Annotated

from utopia_nb.core.errors import PlayError
from utopia_nb.core.names import match, plural
from utopia_nb.core.rules.rule import Input
from utopia_nb.core.state.prompts import Option
from utopia_nb.core.state.records import Line, Name
from utopia_nb.games.ghosting.rules.aspects.invoking import Aspect, place_aspect
from utopia_nb.games.ghosting.rules.characters.figures import Figure
from utopia_nb.games.ghosting.rules.gear.catalog import Activation, Fitting, Slots, Trait
from utopia_nb.games.ghosting.rules.gear.inventory import (
    Held,
    alter,
    at_hand,
    carried,
    owned,
    store,
)
from utopia_nb.games.ghosting.rules.play import GhostingPlay, rule
from utopia_nb.games.ghosting.rules.rolls.skills import SKILLS, SkillName, rated
from utopia_nb.games.ghosting.rules.scenes.framing import scene_closing

UNPLUGGABLE = ("Contact", "Move", "Physique", "Resources", "Will")


def switches(play: GhostingPlay) -> list[Option]:
    """The character's gear whose aspect is not switched on."""
    active = {aspect.name for aspect in play.state.all(Aspect) if aspect.on == play.who}
    return [
        Option(name=held.name, hint=effect.aspect)
        for held in carried(play, play.character)
        for effect in held.effects(Activation)[:1]
        if effect.aspect not in active
    ]


@rule("Gear", title="Activate gear", offered=switches)
def activate(play: GhostingPlay, item: Annotated[Name, Input("Gear", switches)]) -> None:
    """Switch on its aspect for the scene. It takes no action, and has free invokes once a scene."""
    character = play.character
    held = at_hand(play, character, item)
    if not held.effects(Activation):
        raise PlayError(f"{held.name} has nothing to activate.")
    for effect in held.effects(Activation):
        invokes = 0 if held.item.activated else effect.invokes
        place_aspect(play, effect.aspect, invokes, on=character.id)
    alter(play, character, held, activated=True)


def fittings_for(play: GhostingPlay, held: Held) -> list[Trait]:
    """What an upgrade's slots can hold."""
    holds = {slots.holds for slots in held.effects(Slots)}
    return [trait for trait in play.content.all(Trait) if trait.category in holds] if holds else []


@rule(title="Fit", timing="any")
def fit(play: GhostingPlay, option: Name, *, subject: Line = "", replacing: Line = "") -> None:
    """Fill a slot: a skillwire's program, or a capability of cybereyes or cyberears.

    `subject` is a program's language, topic or vehicle. A program that is `replacing` another
    works from the next scene.
    """
    character, trait = play.character, play.content.find(Trait, option)
    held = next((h for h in owned(play, character) if trait in fittings_for(play, h)), None)
    if not held:
        raise PlayError(f"{character.name} has no upgrade that can hold {trait.name}.")
    names, room = [each.name for each in held.item.fittings], held.total(Slots)
    old = replacing and match(replacing, names, f"fitting of {held.name}")
    new = Fitting(trait=trait.name, subject=subject, loading=bool(old))
    if new.name in names:
        raise PlayError(f"{held.name} already holds {new.name}.")
    full = f"{held.name} has {plural(room, 'slot')}. Say what this replaces."
    play.require(old or len(names) < room, full)
    kept = (each for each in held.item.fittings if each.name != old)
    alter(play, character, held, fittings=(*kept, new))
    play.remark(f"{held.name}: {new.name}{', from the next scene' * new.loading}", "effect")


def _alternate_skillwire(play: GhostingPlay) -> Held | None:
    return next((held for held in carried(play, play.character) if "rewire" in held.tags), None)


def _pluggable(_: GhostingPlay) -> list[str]:
    return [skill for skill in SKILLS if skill not in UNPLUGGABLE]


@rule("Gear", title="Rewire two skills", offered=_alternate_skillwire)
def rewire(
    play: GhostingPlay,
    first: Annotated[SkillName, Input("Trade", _pluggable)],
    second: Annotated[SkillName, Input("For", _pluggable)],
    *,
    now: Annotated[bool, Input("At once, with a trouble aspect")] = False,
) -> None:
    """With an Alternate Skillwire, two skills trade ratings when this scene ends."""
    character, held = play.character, _alternate_skillwire(play)
    if not held:
        raise PlayError(f"{character.name} has no Alternate Skillwire.")
    if first == second:
        raise PlayError("Name two different skills.")
    for skill in (first, second):
        play.require(skill not in UNPLUGGABLE, f"{skill} cannot be put on a skillwire.")
    if now:
        _trade(play, character, first, second)
        place_aspect(play, f"{first} and {second} Are Swapping", 1, hostile=True, on=character.id)
    else:
        alter(play, character, held, swapping=(first, second))
        play.remark(f"{first} and {second} will trade ratings after this scene", "effect")


def _trade(play: GhostingPlay, figure: Figure, first: str, second: str) -> None:
    skills = figure.skills | {first: figure.rating(second), second: figure.rating(first)}
    play.change(figure, skills=rated(skills))
    play.remark(f"{first} and {second} trade ratings", "effect")


@scene_closing.at(0)
def _between_scenes(play: GhostingPlay, _: int) -> None:
    items = []
    for held in owned(play, play.character):
        if held.item.swapping:
            _trade(play, play.character, *held.item.swapping)
        loaded = tuple(each.model_copy(update={"loading": False}) for each in held.item.fittings)
        fresh = {"marked": 0, "braced": False, "activated": False, "swapping": None}
        items.append(held.item.model_copy(update={**fresh, "fittings": loaded}))
    store(play, play.character, items)
